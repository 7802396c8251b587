import { seededRandom, shuffle } from './random.ts';

/** Gives each item a fold. A group stays in one fold, and the folds are as even as that allows. */
export function assignFolds(groups: readonly string[], folds: number, seed: number): number[] {
  const sizes = new Map<string, number>();
  for (const group of groups) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  const largestFirst = shuffle([...sizes], seededRandom(seed)).sort((a, b) => b[1] - a[1]);
  const filled = new Array<number>(folds).fill(0);
  const foldOf = new Map<string, number>();
  for (const [group, size] of largestFirst) {
    const emptiest = filled.indexOf(Math.min(...filled));
    filled[emptiest] += size;
    foldOf.set(group, emptiest);
  }
  return groups.map((group) => foldOf.get(group) as number);
}
