import { type CountedExample, countFeatures, logPriors, sum } from './feature-counts.ts';
import type { LinearWeights } from './linear.ts';

const SMOOTHING = 1;

/**
 * Picks the class with the greatest P(class) · Π P(feature | class). Each feature gets one imagined example,
 * shared out by class size: adding the same count to every class would make each rare feature favour the rare class.
 */
export function naiveBayesWeights(
  examples: readonly CountedExample[],
  features: number,
  classes: number,
): LinearWeights {
  const { classSizes, counts } = countFeatures(examples, features, classes);
  const sparse = new Float64Array(counts.length);
  for (let row = 0; row < counts.length; row += classes) {
    for (let label = 0; label < classes; label++) {
      const count = counts[row + label];
      if (count > 0) sparse[row + label] = Math.log1p((count * examples.length) / (classSizes[label] * SMOOTHING));
    }
    // Only differences within a row matter, and centred rows make the most of a byte.
    const mean = sum(sparse, row, row + classes) / classes;
    for (let label = 0; label < classes; label++) sparse[row + label] -= mean;
  }
  return { sparse, dense: new Float64Array(0), bias: logPriors(classSizes) };
}
