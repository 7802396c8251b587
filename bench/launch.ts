import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, statSync } from 'node:fs';

export interface Job {
  /** A script and its arguments. */
  readonly args: readonly string[];
  /** The input's words. The output must be big enough to hold a CoNLL-U row for each. */
  readonly words: number;
}

export interface Usage {
  /** CPU time of all threads, start-up included. */
  readonly seconds: number;
  readonly megabytes: number;
}

const PROBE = new URL('./usage-probe.js', import.meta.url).href;
const SHORTEST_ROW_BYTES = 20;

/**
 * On Linux, pins the job to one core. The shell forks because a process inherits the peak memory of the one that it
 * was forked from, and this one holds whole corpora.
 */
function launcher(): string[] {
  if (process.platform !== 'linux') return [];
  const core = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? '0';
  return ['taskset', '--cpu-list', core, 'sh', '-c', '"$@"; exit $?', 'sh'];
}

function measure({ args, words }: Job, outputFile: string): Usage {
  const [command, ...rest] = [...launcher(), process.execPath, '--import', PROBE, ...args];
  const output = openSync(outputFile, 'w');
  const child = spawnSync(command, rest, { stdio: ['ignore', output, 'inherit', 'pipe'] });
  closeSync(output);
  if (child.status !== 0) throw new Error(`${args.join(' ')} failed`, { cause: child.error ?? child.signal });
  if (statSync(outputFile).size < words * SHORTEST_ROW_BYTES) throw new Error(`${args.join(' ')} wrote too little`);
  const usage: NodeJS.ResourceUsage = JSON.parse(String(child.output[3]));
  return { seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, megabytes: (usage.maxRSS * 1024) / 1e6 };
}

/** Each job's best time and worst memory. The jobs take turns, so that a busy spell falls on all alike. */
export function measureInTurns<Name extends string>(
  jobs: Readonly<Record<Name, Job>>,
  rounds: number,
  outputFile: string,
): Record<Name, Usage> {
  const results = {} as Record<Name, Usage>;
  for (let round = 1; round <= rounds; round++) {
    for (const name of Object.keys(jobs) as Name[]) {
      const { seconds, megabytes } = measure(jobs[name], outputFile);
      console.error(`  ${round}/${rounds} ${name}: ${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`);
      results[name] = {
        seconds: Math.min(seconds, results[name]?.seconds ?? seconds),
        megabytes: Math.max(megabytes, results[name]?.megabytes ?? 0),
      };
    }
  }
  return results;
}
