import { decisionListWeights } from '../learning/decision-list.ts';
import type { LinearWeights } from '../learning/linear.ts';
import { type LogisticExample, type LogisticProblem, trainLogistic } from '../learning/logistic.ts';
import { naiveBayesWeights } from '../learning/naive-bayes.ts';
import type { EncodedLine, FeatureTable } from './encode.ts';
import { FEATURE_KINDS, type FeatureKind } from './features.ts';
import type { Method } from './settings.ts';
import { BLOCKS } from './vector-features.ts';

/** How far the weights of each kind of feature are expected to stray from zero. Chosen by cross-validation. */
const VARIANCES: Record<Exclude<FeatureKind, 'vector'>, number> = {
  wide: 0.04,
  near: 0.2,
  category: 0.25,
  adjacent: 0.4,
  bigram: 0.4,
  form: 1.5,
  frame: 0.2,
  argument: 0.4,
  class: 12,
  capital: 2,
};
const VARIANCE_OF_KIND: readonly number[] = FEATURE_KINDS.map((kind) => (kind === 'vector' ? 0 : VARIANCES[kind]));
const BLOCK_VARIANCES: readonly number[] = [14, 5, 5];
/** Naive Bayes learns more from a feature seen once or twice, but is far too sure of itself. */
const BAYES_SHARE = 0.1;
const BIAS_VARIANCE = 1;

export function problemOf(table: FeatureTable, denseSize: number, classes: number): LogisticProblem {
  return {
    classes,
    sparseVariance: table.kinds.map((kind) => VARIANCE_OF_KIND[kind]),
    denseVariance: Array.from({ length: denseSize }, (_, i) => BLOCK_VARIANCES[Math.floor((i * BLOCKS) / denseSize)]),
    biasVariance: BIAS_VARIANCE,
  };
}

export function fitWeights(method: Method, lines: readonly EncodedLine[], problem: LogisticProblem): LinearWeights {
  const features = problem.sparseVariance.length;
  if (method === 'naive-bayes') return naiveBayesWeights(lines, features, problem.classes);
  if (method === 'decision-list') return decisionListWeights(lines, features, problem.classes);
  const examples = lines.map(({ sparse, dense, target }): LogisticExample => ({ sparse, dense, target, weight: 1 }));
  const weights = trainLogistic(examples, problem);
  const bayes = naiveBayesWeights(lines, features, problem.classes);
  // A sense with no line is never chosen.
  bayes.bias.forEach((prior, label) => {
    if (prior === -Infinity) weights.bias[label] = prior;
  });
  if (method === 'logistic') return weights;
  for (let i = 0; i < bayes.sparse.length; i++) weights.sparse[i] += BAYES_SHARE * bayes.sparse[i];
  return weights;
}
