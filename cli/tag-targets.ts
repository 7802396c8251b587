import { extname, join, sep } from 'node:path';
import { InputError } from '../lib/document/errors.ts';
import { defaultOutputOf, formatOfOutput, formatOfPath, LINE_FORMATS } from '../lib/formats/registry.ts';
import { formatOfInput, STANDARD_INPUT } from './input.ts';
import type { TagFlags } from './tag-flags.ts';
import { findInputs, type Input, identityOf, statOf } from './tag-inputs.ts';

/** One output, and the inputs that go to it. */
export interface Target {
  /** Undefined for standard output. */
  readonly path: string | undefined;
  readonly to: string;
  readonly inputs: readonly Input[];
  /** It lies in a folder of results, whose subfolders are made as needed. */
  readonly isMirrored: boolean;
}

const EXTENSIONS: Readonly<Record<string, string>> = { vertical: 'vert', view: 'txt', kwic: 'tsv', senseval: 'key' };

function namesFolder(output: string, paths: readonly string[]): boolean {
  const stats = statOf(output);
  if (stats) return stats.isDirectory();
  if (output.endsWith('/') || output.endsWith(sep)) return true;
  return extname(output) === '' && paths.some((path) => statOf(path)?.isDirectory());
}

function mirror(input: Input, folder: string, flags: TagFlags): Target {
  if (input.path === STANDARD_INPUT)
    throw new InputError(`${folder}: this is a folder, and standard input has no name. Give -o a file.`);
  const from = formatOfInput(input.path, flags.from);
  const to = flags.to ?? (LINE_FORMATS.includes(from) ? from : defaultOutputOf(from));
  const packing = /\.gz$/i.exec(input.relative)?.[0] ?? '';
  const name = input.relative.slice(0, input.relative.length - packing.length);
  // Only an extension that says what the file is makes way: `news.2019` and `news.2020` must stay apart.
  const stem = formatOfPath(name) || /\.te?xt$/i.test(name) ? name.slice(0, -extname(name).length) : name;
  const renamed = formatOfOutput(name, from) === to && to !== 'senseval' ? name : `${stem}.${EXTENSIONS[to] ?? to}`;
  return { path: join(folder, renamed + packing), to, inputs: [input], isMirrored: true };
}

function refuseClashes(targets: readonly Target[], inputs: readonly Input[]): void {
  const identities = new Set(inputs.map(({ identity }) => identity));
  const sources = new Map<string, string>();
  for (const target of targets) {
    const { path } = target;
    if (path === undefined) continue;
    const old = statOf(path);
    if (old?.isFile() && identities.has(identityOf(old)))
      throw new InputError(`${path}: this is also an input, and would be lost. Give -o another name.`);
    // Many disks take names that differ in letter case for the same.
    const key = process.platform === 'linux' ? path : path.toLowerCase();
    const [earlier, source] = [sources.get(key), target.inputs[0].path];
    if (earlier) throw new InputError(`${earlier} and ${source} would both be written to ${path}. Rename one.`);
    sources.set(key, source);
  }
}

/** Finds a slip in any name before work is done. */
export async function findTargets(files: readonly string[], flags: TagFlags): Promise<Target[]> {
  const paths = files.length > 0 ? files : [STANDARD_INPUT];
  const output = flags.output === '-' ? undefined : flags.output;
  const inputs = await findInputs(paths, output);
  const usual = new Set(inputs.map(({ path }) => defaultOutputOf(formatOfInput(path, flags.from))));
  const onTerminal = output === undefined && process.stdout.isTTY;
  const to =
    flags.to ??
    formatOfOutput(output ?? '', formatOfInput(inputs[0].path, flags.from)) ??
    (onTerminal ? 'view' : usual.size > 1 ? 'conllu' : [...usual][0]);
  const targets =
    output !== undefined && namesFolder(output, paths)
      ? inputs.map((input) => mirror(input, output, flags))
      : [{ path: output, to, inputs, isMirrored: false }];
  refuseClashes(targets, inputs);
  return targets;
}
