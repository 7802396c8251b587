import { type Classifier, createClassifier, type Example } from './classifier.ts';
import { countFeatures, logPriors, sum } from './feature-counts.ts';

const SMOOTHING = 1;

/**
 * Picks the class with the greatest P(class) · Π P(feature | class). Each feature gets `smoothing` imagined examples,
 * shared out by class size: adding the same count to every class would make each rare feature favour the rare class.
 */
export function trainNaiveBayes(
  examples: readonly Example[],
  classes: number,
  smoothing: number = SMOOTHING,
): Classifier {
  const { classSizes, byFeature } = countFeatures(examples, classes);
  const rows = new Map<number, number[]>();
  for (const [feature, counts] of byFeature) {
    const logs = counts.map((count, label) => Math.log(count / (classSizes[label] || 1) + smoothing / examples.length));
    // Only differences within a row matter, and centred rows make the most of a byte.
    const mean = sum(logs) / classes;
    const centred = logs.map((log) => log - mean);
    rows.set(feature, centred);
  }
  return createClassifier('sum', rows, logPriors(classSizes));
}
