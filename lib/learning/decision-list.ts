import { type Classifier, createClassifier, type Example } from './classifier.ts';
import { countFeatures, logPriors, sum } from './feature-counts.ts';

/** Stands in for a count of zero. */
const UNSEEN = 0.1;

/**
 * Weighs each (feature, class) pair by ln(count with the class / count with the others). The strongest pair present
 * decides, which is the first match in the sorted list; with none, the most frequent class does.
 */
export function trainDecisionList(examples: readonly Example[], classes: number): Classifier {
  const { classSizes, byFeature } = countFeatures(examples, classes);
  const rows = new Map<number, number[]>();
  for (const [feature, counts] of byFeature) {
    const total = sum(counts);
    const logOdds = counts.map((count) => Math.log((count || UNSEEN) / (total - count || UNSEEN)));
    rows.set(feature, logOdds);
  }
  return createClassifier('strongest', rows, logPriors(classSizes));
}
