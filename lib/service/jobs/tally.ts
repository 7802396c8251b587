import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Sentence } from '../../document/sentence.ts';
import { lexemeOf } from '../../document/token.ts';
import { addToTally, createTally, MAX_TYPES, mergeTally, type TypeTally } from '../lvcs/type-tally.ts';

const PART_TYPES = 10_000;
const ROOM = MAX_TYPES - 2 * PART_TYPES;
/** Only senses that the input brings can be this many. */
const MAX_SENSES = 100_000;
const MAX_WARNINGS = 20;
const MAX_WARNING_LENGTH = 500;

export interface SenseCount {
  readonly lemma: string;
  readonly id: string;
  readonly gloss: string;
  count: number;
}

/** What a part of a corpus holds. Its size has a bound, however many are merged into it. */
export interface JobTally {
  sentences: number;
  senseUses: number;
  lvcUses: number;
  /** Rare LVC types were dropped for room, and so a frequency may be up to this much too low. */
  undercount: number;
  readonly warnings: Set<string>;
  readonly senses: Map<string, SenseCount>;
  readonly lvcs: TypeTally;
}

export function createJobTally(): JobTally {
  return {
    sentences: 0,
    senseUses: 0,
    lvcUses: 0,
    undercount: 0,
    warnings: new Set(),
    senses: new Map(),
    lvcs: createTally(1),
  };
}

function keepCommonest(tally: JobTally, count: number): void {
  const { types } = tally.lvcs;
  if (types.size <= count) return;
  const rare = [...types].sort(([, a], [, b]) => b.frequency - a.frequency).slice(count);
  tally.undercount += rare[0][1].frequency;
  for (const [lemma] of rare) types.delete(lemma);
}

function addSense({ senses }: JobTally, more: SenseCount): void {
  const key = `${more.lemma}\t${more.id}`;
  const known = senses.get(key);
  if (known) known.count += more.count;
  // A copy, since a slice of the input would keep its whole shard alive.
  else if (senses.size < MAX_SENSES) senses.set(structuredClone(key), structuredClone(more));
}

export function addWarning({ warnings }: JobTally, message: string): void {
  if (warnings.size < MAX_WARNINGS) warnings.add(message.slice(0, MAX_WARNING_LENGTH));
}

export function countSentence(tally: JobTally, sentence: Sentence): void {
  tally.sentences++;
  tally.lvcUses += sentence.lvcs?.length ?? 0;
  addToTally(tally.lvcs, sentence);
  if (tally.lvcs.types.size > ROOM) keepCommonest(tally, ROOM / 2);
  for (const token of sentence.tokens) {
    if (!token.sense) continue;
    tally.senseUses++;
    addSense(tally, { lemma: lexemeOf(token), id: token.sense.id, gloss: token.sense.gloss, count: 1 });
  }
}

export function packTally(tally: JobTally): Uint8Array {
  keepCommonest(tally, PART_TYPES);
  return gzipSync(serialize(tally), { level: 1 });
}

export function mergePacked(tally: JobTally, packed: Uint8Array): void {
  const other: JobTally = deserialize(gunzipSync(packed, { chunkSize: 2 ** 20 }));
  for (const count of ['sentences', 'senseUses', 'lvcUses', 'undercount'] as const) tally[count] += other[count];
  for (const sense of other.senses.values()) addSense(tally, sense);
  for (const warning of other.warnings) addWarning(tally, warning);
  mergeTally(tally.lvcs, other.lvcs);
  if (tally.lvcs.types.size > ROOM) keepCommonest(tally, ROOM / 2);
}
