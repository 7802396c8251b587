import { TIE_BREAK } from './decision-list.ts';
import { buildIndex, type HashIndex, lookUp } from './hash-index.ts';
import type { LinearWeights } from './linear.ts';

/** A row of weights for each known feature, one byte a class. Plain data, so that it goes into a model file as it is. */
export interface Classifier {
  /** Whether a class scores the sum of its weights, or only the strongest of them. */
  readonly combine: 'sum' | 'strongest';
  /** Feature hash to row. */
  readonly index: HashIndex;
  /** A bit for each known feature, at its hash. Most unknown features stop here, and cost no probe of the index. */
  readonly filter: Int32Array;
  readonly weights: Int8Array;
  /** What one unit of weight is worth. */
  readonly scale: number;
  /** A row for each class, over the dense features. */
  readonly dense: Int8Array;
  readonly denseScale: number;
  /** Each class's score before any evidence; -Infinity for a class that had no example. */
  readonly bias: Float32Array;
}

const MAX_WEIGHT = 127;

const FILTER_BITS_PER_FEATURE = 8;

function buildFilter(features: readonly number[]): Int32Array {
  const words = Math.max(1, (features.length * FILTER_BITS_PER_FEATURE) / 32);
  const filter = new Int32Array(2 ** Math.ceil(Math.log2(words)));
  for (const feature of features) filter[(feature >>> 5) & (filter.length - 1)] |= 1 << feature;
  return filter;
}

let foundRows = new Int32Array(256);

/** Fills `foundRows` and says how many there are. Short separate loops let their cache misses overlap. */
function findRows({ filter, index }: Classifier, features: Int32Array, count: number): number {
  if (foundRows.length < count) foundRows = new Int32Array(2 * count);
  const rows = foundRows;
  let likely = 0;
  for (let i = 0; i < count; i++) {
    const feature = features[i];
    rows[likely] = feature;
    likely += (filter[(feature >>> 5) & (filter.length - 1)] >>> feature) & 1;
  }
  let found = 0;
  for (let i = 0; i < likely; i++) {
    const row = lookUp(index, rows[i]);
    if (row >= 0) rows[found++] = row;
  }
  return found;
}

function quantise(values: Float64Array): [bytes: Int8Array, scale: number] {
  const scale = values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) / MAX_WEIGHT || 1;
  return [Int8Array.from(values, (value) => Math.round(value / scale)), scale];
}

/** Keeps the features numbered in `kept`, whose order becomes that of the rows. */
export function createClassifier(
  combine: Classifier['combine'],
  learnt: LinearWeights,
  hashes: readonly number[],
  kept: readonly number[],
): Classifier {
  const classes = learnt.bias.length;
  const rows = new Float64Array(kept.length * classes);
  kept.forEach((feature, row) => {
    for (let label = 0; label < classes; label++)
      rows[row * classes + label] = learnt.sparse[feature * classes + label];
  });
  const [weights, scale] = quantise(rows);
  const [dense, denseScale] = quantise(learnt.dense);
  return {
    combine,
    index: buildIndex(new Map(kept.map((feature, row) => [hashes[feature], row]))),
    filter: buildFilter(kept.map((feature) => hashes[feature])),
    weights,
    scale,
    dense,
    denseScale,
    bias: Float32Array.from(learnt.bias),
  };
}

/** Adds what the dense features say to each class's score. */
export function addDenseScores(
  { dense, denseScale, bias }: Classifier,
  values: Float32Array,
  scores: Float64Array,
): void {
  const size = values.length;
  for (let label = 0; label < bias.length; label++) {
    // Two sums, because each addition would otherwise wait for the one before. The size is even.
    let even = 0;
    let odd = 0;
    for (let i = 0, row = label * size; i < size; i += 2) {
      even += dense[row + i] * values[i];
      odd += dense[row + i + 1] * values[i + 1];
    }
    scores[label] += (even + odd) * denseScale;
  }
}

/** Writes each class's score for the first `count` features into `scores`. */
export function score(classifier: Classifier, features: Int32Array, count: number, scores: Float64Array): void {
  const { weights, scale, bias } = classifier;
  const classes = bias.length;
  const sums = classifier.combine === 'sum';
  const found = findRows(classifier, features, count);
  for (let label = 0; label < classes; label++) scores[label] = sums ? 0 : -MAX_WEIGHT;
  for (let i = 0; i < found; i++) {
    const row = foundRows[i] * classes;
    if (sums) for (let label = 0; label < classes; label++) scores[label] += weights[row + label];
    else for (let label = 0; label < classes; label++) scores[label] = Math.max(scores[label], weights[row + label]);
  }
  for (let label = 0; label < classes; label++) {
    scores[label] = found > 0 ? scores[label] * scale + bias[label] * (sums ? 1 : TIE_BREAK) : bias[label];
  }
}

/** How far a feature favours one class over another; for `strongest`, its weight for the first. 0 if unknown. */
export function support(classifier: Classifier, feature: number, label: number, rival: number): number {
  const { index, weights, scale, bias, combine } = classifier;
  const row = lookUp(index, feature) * bias.length;
  if (row < 0) return 0;
  return (weights[row + label] - (combine === 'sum' ? weights[row + rival] : 0)) * scale;
}

export function bestClass(scores: Float64Array, classes: number = scores.length): number {
  let best = 0;
  for (let label = 1; label < classes; label++) if (scores[label] > scores[best]) best = label;
  return best;
}
