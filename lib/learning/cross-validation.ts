import { type Example, type Learner, score } from './classifier.ts';
import { seededRandom, shuffle } from './random.ts';

/** An example's scores from a classifier that had not seen it. */
export interface HeldOut {
  readonly scores: Float64Array;
  readonly label: number;
  readonly fold: number;
}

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

/** Scores each fold by a classifier trained on the others. With a single fold there is nothing to score. */
export function crossValidate(
  learn: Learner,
  examples: readonly Example[],
  classes: number,
  foldOf: readonly number[],
): HeldOut[] {
  return [...new Set(foldOf)].flatMap((fold) => {
    const training = examples.filter((_, i) => foldOf[i] !== fold);
    if (training.length === 0) return [];
    const classifier = learn(training, classes);
    return examples
      .filter((_, i) => foldOf[i] === fold)
      .map(({ features, label }) => {
        const scores = new Float64Array(classes);
        score(classifier, features, features.length, scores);
        return { scores, label, fold };
      });
  });
}
