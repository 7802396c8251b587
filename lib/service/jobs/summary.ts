import { type LvcType, typesOf } from '../lvcs/type-tally.ts';
import type { JobRecord } from './job-records.ts';
import type { JobTally, SenseCount } from './tally.ts';

const FORMAT = 1;
const MAX_EXAMPLE_LENGTH = 600;
export const MAX_LISTED: number = 5000;
const MAX_LIST_BYTES = 1_500_000;

export interface LemmaSenses {
  readonly lemma: string;
  count: number;
  readonly senses: Omit<SenseCount, 'lemma'>[];
}

export interface JobSummary {
  readonly format: number;
  readonly counts: Record<'words' | 'sentences' | 'senses' | 'lemmas' | 'lvcs' | 'lvcTypes' | 'shards', number>;
  readonly senses: LemmaSenses[];
  readonly lvcs: (Omit<LvcType, 'examples'> & { examples: string[] })[];
  readonly lvcUndercount: number;
  readonly warnings: string[];
  readonly models: Record<string, string>;
  readonly time: { startedAt: string; finishedAt: string; seconds: number; taggingSeconds: number };
}

function firstOf<Entry>(entries: readonly Entry[]): Entry[] {
  let bytes = 0;
  return entries.slice(0, MAX_LISTED).filter((entry) => {
    bytes += Buffer.byteLength(JSON.stringify(entry));
    return bytes <= MAX_LIST_BYTES;
  });
}

function lemmasOf({ senses }: JobTally): LemmaSenses[] {
  const lemmas = new Map<string, LemmaSenses>();
  for (const { lemma, ...sense } of [...senses.values()].sort((a, b) => b.count - a.count)) {
    const entry = lemmas.get(lemma) ?? { lemma, count: 0, senses: [] };
    lemmas.set(lemma, entry);
    entry.count += sense.count;
    entry.senses.push(sense);
  }
  return [...lemmas.values()].sort((a, b) => b.count - a.count);
}

export function summaryOf(job: JobRecord, tally: JobTally, taggingSeconds: number): JobSummary {
  const { startedAt = job.createdAt, shards = 0 } = job;
  const [lemmas, types, now] = [lemmasOf(tally), typesOf(tally.lvcs), new Date()];
  return {
    format: FORMAT,
    counts: {
      words: tally.lvcs.words,
      sentences: tally.sentences,
      senses: tally.senseUses,
      lemmas: lemmas.length,
      lvcs: tally.lvcUses,
      lvcTypes: types.length,
      shards,
    },
    senses: firstOf(lemmas),
    lvcs: firstOf(
      types.map((type) => ({ ...type, examples: type.examples.filter(({ length }) => length <= MAX_EXAMPLE_LENGTH) })),
    ),
    lvcUndercount: tally.undercount,
    warnings: [...tally.warnings],
    models: job.pin?.models ?? {},
    time: {
      startedAt,
      finishedAt: now.toISOString(),
      seconds: (now.getTime() - Date.parse(startedAt)) / 1000,
      taggingSeconds: Number(taggingSeconds.toFixed(3)),
    },
  };
}
