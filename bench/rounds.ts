import { type Job, measure, type Usage } from './launch.ts';
import { type Figure, meetsBound } from './report.ts';

export interface Summary {
  /** The least of each measure in any round. */
  readonly best: Usage;
  readonly worstMegabytes: number;
  readonly words: number;
}

export interface Comparison<Name extends string> {
  readonly jobs: Readonly<Record<Name, Job>>;
  readonly rounds: number;
  /** The most rounds to add while a figure misses its bound. */
  readonly retries: number;
  figures(results: Readonly<Record<Name, Summary>>): Figure[];
}

function summarise(runs: readonly Usage[], words: number): Summary {
  const least = (key: keyof Usage): number => Math.min(...runs.map((run) => run[key]));
  return {
    best: { seconds: least('seconds'), elapsed: least('elapsed'), megabytes: least('megabytes') },
    worstMegabytes: Math.max(...runs.map((run) => run.megabytes)),
    words,
  };
}

function loggedRun(job: Job, label: string): Usage {
  const usage = measure(job);
  const memory = Number.isNaN(usage.megabytes) ? '' : `, ${usage.megabytes.toFixed(0)} MB`;
  console.error(`  ${label}: ${usage.seconds.toFixed(2)} s CPU, ${usage.elapsed.toFixed(2)} s elapsed${memory}`);
  return usage;
}

/** The jobs take turns, so that a busy spell falls on all alike. A retry runs both sides of a ratio again. */
export function compare<Name extends string>(
  { jobs, rounds, retries, figures }: Comparison<Name>,
  run: (job: Job, label: string) => Usage = loggedRun,
): Figure[] {
  const entries = (Object.keys(jobs) as Name[]).map((name) => ({ name, runs: [] as Usage[] }));
  const results = {} as Record<Name, Summary>;
  for (let round = 1; ; round++) {
    const turn = round <= rounds ? `${round}/${rounds}` : `retry ${round - rounds}/${retries}`;
    for (const { name, runs } of entries) {
      runs.push(run(jobs[name], `${turn} ${name}`));
      results[name] = summarise(runs, jobs[name].words);
    }
    if (round < rounds) continue;
    const found = figures(results);
    if (round === rounds + retries || found.every(meetsBound)) return found;
  }
}

export function wordsPerSecond({ words, best }: Summary): number {
  return words / best.seconds;
}

/** The time that a job timed on a sample would take on `words` words, with its start-up counted once. */
export function scaledSeconds(sample: Summary, startUp: Summary, words: number): number {
  const perWord = (sample.best.seconds - startUp.best.seconds) / (sample.words - startUp.words);
  return startUp.best.seconds + perWord * (words - startUp.words);
}
