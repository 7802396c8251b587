import { type CountedExample, countFeatures, logPriors, sum } from './feature-counts.ts';
import type { LinearInput, LinearWeights } from './linear.ts';

/** Stands in for a count of zero. */
const UNSEEN = 0.1;
/** Too small to outweigh any real difference, so the bias only settles ties. */
export const TIE_BREAK: number = 1e-6;

/**
 * Weighs each (feature, class) pair by ln(count with the class / count with the others). The strongest pair present
 * decides, which is the first match in the sorted list; with none, the most frequent class does.
 */
export function decisionListWeights(
  examples: readonly CountedExample[],
  features: number,
  classes: number,
): LinearWeights {
  const { classSizes, counts } = countFeatures(examples, features, classes);
  const sparse = new Float64Array(counts.length);
  for (let row = 0; row < counts.length; row += classes) {
    const total = sum(counts, row, row + classes);
    for (let at = row; at < row + classes; at++) {
      sparse[at] = Math.log(Math.max(counts[at], UNSEEN) / Math.max(total - counts[at], UNSEEN));
    }
  }
  return { sparse, dense: new Float64Array(0), bias: logPriors(classSizes) };
}

/** Each class scores its strongest weight among the known features. */
export function strongestScores(weights: LinearWeights, { sparse }: LinearInput, scores: Float64Array): void {
  const classes = weights.bias.length;
  const known = sparse.filter((feature) =>
    weights.sparse.subarray(feature * classes, (feature + 1) * classes).some(Boolean),
  );
  for (let label = 0; label < classes; label++) {
    const strongest = known.reduce(
      (most, feature) => Math.max(most, weights.sparse[feature * classes + label]),
      -Infinity,
    );
    scores[label] = known.length > 0 ? strongest + TIE_BREAK * weights.bias[label] : weights.bias[label];
  }
}
