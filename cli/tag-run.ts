import { mkdir } from 'node:fs/promises';
import { availableParallelism, totalmem } from 'node:os';
import { dirname } from 'node:path';
import { CodePointIndex } from '../lib/formats/code-points.ts';
import { explainFileError } from '../lib/formats/decode.ts';
import { createWriter, LINE_FORMATS } from '../lib/formats/registry.ts';
import type { Output } from '../lib/formats/writer.ts';
import { loadPipeline, type Pipeline } from '../lib/service/pipeline.ts';
import { type ShardOptions, writerOptionsOf } from '../lib/service/shards/tag.ts';
import type { Store } from '../lib/storage/store.ts';
import { bytesOfInput, checkLanguageOfInputs, formatOfInput, readInput, STANDARD_INPUT } from './input.ts';
import { say } from './messages.ts';
import { madeInert, writeOutput } from './output.ts';
import { showProgress } from './progress.ts';
import { openStoreOf } from './store.ts';
import type { TagFlags } from './tag-flags.ts';
import type { Input } from './tag-inputs.ts';
import { probePipe } from './tag-pipe.ts';
import { findTargets, type Target } from './tag-targets.ts';

export interface Run {
  readonly flags: TagFlags;
  readonly pipeline: Promise<Pipeline>;
  readonly writing: Omit<ShardOptions, 'warn'>;
  open(path: string): AsyncGenerator<Uint8Array>;
  warn(message: string): void;
}

export interface Tagging {
  /** Call it for each target in order. */
  outputOf(target: Target): AsyncIterable<Output>;
  close?(): Promise<unknown>;
}

/** A core takes about as long to start as to tag this much, so less does not earn it. */
const BYTES_A_JOB = 400_000;
const MEMORY_A_JOB = 400e6;
const GZIP_RATIO = 3;

function tagInOnePass({ flags, pipeline: loading, writing, open, warn }: Run): Tagging {
  return {
    async *outputOf({ to, inputs }: Target): AsyncGenerator<Output> {
      const pipeline = await loading;
      const { language } = pipeline;
      const write = createWriter(to, writerOptionsOf(pipeline, writing));
      for (const { path } of inputs) {
        const codePoints = to === 'json' && flags.offsets === 'code-points' ? new CodePointIndex() : undefined;
        const batches = readInput(path, { ...flags, language, codePoints, warn, bytes: open(path) });
        yield* write(pipeline.run(batches), codePoints);
      }
    },
  };
}

async function save({ path, isMirrored }: Target, chunks: AsyncIterable<Output>, isInert: boolean): Promise<void> {
  if (path !== undefined && isMirrored)
    await mkdir(dirname(path), { recursive: true }).catch((error) => Promise.reject(explainFileError(error, path)));
  await writeOutput(path === undefined && process.stdout.isTTY && !isInert ? madeInert(chunks) : chunks, path);
}

const isTyped = ({ path }: Input): boolean => path === STANDARD_INPUT && process.stdin.isTTY;
const unpackedSize = ({ path, size = 0 }: Input): number => (/\.gz$/i.test(path) ? GZIP_RATIO * size : size);

/** Uses as many cores as the input earns. */
async function startTagging(targets: readonly Target[], run: Run): Promise<Tagging> {
  const inputs = targets.flatMap((target) => target.inputs);
  const cores = run.flags.jobs ?? Math.min(availableParallelism(), Math.ceil(totalmem() / MEMORY_A_JOB));
  const { path, size } = inputs[0];
  const isPipe = size === undefined && !isTyped(inputs[0]);
  let probed = isPipe && cores > 1 ? await probePipe(run.open(path), 2 * BYTES_A_JOB) : undefined;
  const earned = Math.floor(inputs.reduce((sum, input) => sum + unpackedSize(input), 0) / BYTES_A_JOB);
  const jobs = probed?.isBulk ? cores : Math.min(cores, earned);
  const open = (input: string): AsyncGenerator<Uint8Array> => {
    const bytes = probed?.bytes ?? run.open(input);
    probed = undefined;
    return bytes;
  };
  if (jobs <= 1) return tagInOnePass({ ...run, open });
  return (await import('./tag-parallel.ts')).tagInParallel(targets, { ...run, open }, jobs);
}

async function tagRunningText(targets: readonly Target[], flags: TagFlags, store: Store): Promise<void> {
  const { to, path: output } = targets[0];
  if (flags.evidence && to !== 'json' && to !== 'view') say(`${to} has no place for evidence. Use --to json or view.`);
  const inputs = targets.flatMap((target) => target.inputs);
  const onTerminal = output === undefined && process.stdout.isTTY;
  const total = inputs.reduce((sum, { size = Number.NaN }) => sum + size, 0);
  const hasBar = !onTerminal && !inputs.some(isTyped);
  const progress = hasBar ? await showProgress(Number.isNaN(total) ? undefined : total) : undefined;
  const pipeline = loadPipeline(flags.lang, { ...flags, store });
  const writing = {
    colour: onTerminal && process.stdout.hasColors(),
    everyWord: flags.stages.every((stage) => stage === 'tags' || stage === 'parse'),
    replacesTrees: flags.reanalyse,
  };
  const open = (path: string): AsyncGenerator<Uint8Array> => bytesOfInput(path, progress?.advance);
  // Workers start while the models load, and a bad option or output is reported without waiting for a pipe.
  let tagging: Tagging | undefined;
  const starting = startTagging(targets, { flags, pipeline, writing, open, warn: progress?.say ?? say });
  starting.then((started) => (tagging = started)).catch(() => {});
  async function* outputOf(target: Target): AsyncGenerator<Output> {
    yield* (await starting).outputOf(target);
  }
  try {
    await pipeline;
    for (const target of targets) await save(target, outputOf(target), target.to === 'view');
  } finally {
    progress?.stop();
    await tagging?.close?.();
  }
}

export async function tagFiles(files: readonly string[], flags: TagFlags): Promise<void> {
  const targets = await findTargets(files, flags);
  const pathsOf = ({ inputs }: Target): string[] => inputs.map(({ path }) => path);
  checkLanguageOfInputs(flags.lang, targets.flatMap(pathsOf), flags.from);
  const store = openStoreOf(flags);
  const hasLines = (target: Target): boolean =>
    [target.to, ...pathsOf(target).map((path) => formatOfInput(path, flags.from))].some((format) =>
      LINE_FORMATS.includes(format),
    );
  for (const target of targets.filter(hasLines)) {
    const { tagLineFiles } = await import('./tag-lines.ts');
    await save(target, tagLineFiles(pathsOf(target), { ...flags, output: target.path, store }), false);
  }
  const running = targets.filter((target) => !hasLines(target));
  if (running.length > 0) await tagRunningText(running, flags, store);
}
