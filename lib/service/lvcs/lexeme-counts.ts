import { mix } from '../../document/hash.ts';

const ROW_BITS = 21;
const ROW = 2 ** ROW_BITS;

const firstCell = (hash: number): number => mix(hash, 1) >>> (32 - ROW_BITS);
const secondCell = (hash: number): number => ROW + (mix(hash, 2) >>> (32 - ROW_BITS));

/** A count-min sketch: 16 MB for any vocabulary. A count is never too low, and seldom too high. */
export type LexemeCounts = Int32Array;

export const createLexemeCounts = (): LexemeCounts => new Int32Array(2 * ROW);

export function countLexeme(counts: LexemeCounts, hash: number): void {
  counts[firstCell(hash)]++;
  counts[secondCell(hash)]++;
}

export function countOfLexeme(counts: LexemeCounts, hash: number): number {
  return Math.min(counts[firstCell(hash)], counts[secondCell(hash)]);
}

export function addLexemeCounts(counts: LexemeCounts, other: LexemeCounts): void {
  for (let at = 0; at < counts.length; at++) counts[at] += other[at];
}
