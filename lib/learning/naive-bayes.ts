import { type Classifier, createClassifier, type Example } from './classifier.ts';
import { countFeatures, logPriors, sum } from './feature-counts.ts';

const SMOOTHING = 1;

/**
 * Picks the class with the greatest P(class) · Π P(feature | class). Each feature gets one imagined example,
 * shared out by class size: adding the same count to every class would make each rare feature favour the rare class.
 * Features that overlap count the same evidence several times; a `priorWeight` above 1 makes up for that.
 */
export function trainNaiveBayes(examples: readonly Example[], classes: number, priorWeight: number = 1): Classifier {
  const { classSizes, byFeature } = countFeatures(examples, classes);
  const rows = new Map<number, number[]>();
  for (const [feature, counts] of byFeature) {
    const logs = counts.map((count, label) => Math.log(count / (classSizes[label] || 1) + SMOOTHING / examples.length));
    // Only differences within a row matter, and centred rows make the most of a byte.
    const mean = sum(logs) / classes;
    const centred = logs.map((log) => log - mean);
    rows.set(feature, centred);
  }
  const bias = logPriors(classSizes).map((prior) => prior * priorWeight);
  return createClassifier('sum', rows, bias);
}
