import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, statSync } from 'node:fs';
import { scratchFile } from './scratch.ts';

export interface Job {
  /** A program and its arguments. It must write its CPU `seconds`, as JSON, to descriptor 3. */
  readonly command: readonly string[];
  /** The input's words. The output must be big enough to hold a CoNLL-U row for each. */
  readonly words: number;
  /** One if absent. */
  readonly cores?: number;
}

export interface Usage {
  /** CPU time of all threads, start-up included. */
  readonly seconds: number;
  readonly elapsed: number;
  /** NaN for a program that does not report it. */
  readonly megabytes: number;
}

const PROBE = new URL('./usage-probe.js', import.meta.url).href;
const SHORTEST_ROW_BYTES = 20;
/** Idle threads of a numerical library would add to a peer's CPU time. */
const ONE_THREAD = { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1', MKL_NUM_THREADS: '1' };

export function nodeCommand(...args: string[]): string[] {
  return [process.execPath, '--import', PROBE, ...args];
}

function allowedCores(): number[] {
  const list = /Cpus_allowed_list:\s*(\S+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? '0';
  return list.split(',').flatMap((range) => {
    const [first, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, at) => first + at);
  });
}

/**
 * On Linux, pins the job to its cores. The shell forks because a process inherits the peak memory of the one that it
 * was forked from, and this one holds whole corpora.
 */
function launcher(cores: number): string[] {
  if (process.platform !== 'linux') return [];
  return ['taskset', '--cpu-list', allowedCores().slice(0, cores).join(','), 'sh', '-c', '"$@"; exit $?', 'sh'];
}

export function measure({ command, words, cores = 1 }: Job): Usage {
  const [program, ...args] = [...launcher(cores), ...command];
  const outputFile = scratchFile('output.conllu');
  const usageFile = scratchFile('usage.json');
  const [output, usage] = [openSync(outputFile, 'w'), openSync(usageFile, 'w')];
  const env = { ...process.env, ...ONE_THREAD };
  const started = performance.now();
  const child = spawnSync(program, args, { env, stdio: ['ignore', output, 'pipe', usage] });
  const elapsed = (performance.now() - started) / 1000;
  closeSync(output);
  closeSync(usage);
  if (child.status !== 0)
    throw new Error(`${command.join(' ')} failed\n${child.stderr ?? ''}`, { cause: child.error ?? child.signal });
  if (statSync(outputFile).size < words * SHORTEST_ROW_BYTES) throw new Error(`${command.join(' ')} wrote too little`);
  return { megabytes: Number.NaN, ...JSON.parse(readFileSync(usageFile, 'utf8')), elapsed };
}
