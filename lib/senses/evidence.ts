import type { Evidence } from '../document/token.ts';
import { type Classifier, support } from '../learning/classifier.ts';
import { lookUp } from '../learning/hash-index.ts';
import type { WordVectors } from '../learning/word-vectors.ts';
import type { Context, Place } from './context.ts';
import { describeFeature } from './feature-names.ts';
import { type Features, Kind } from './features.ts';
import type { SenseModel } from './model.ts';
import { BLOCKS, type VectorFeatures } from './vector-features.ts';

const MAX_EVIDENCE = 5;

export interface Decision {
  readonly features: Features;
  readonly vectorFeatures: VectorFeatures;
  readonly best: number;
  readonly rival: number;
}

/** The part of speech of nearly every line only stands in for the prior, and a very rare one is the tagger's slip. */
export function isWorthShowing({ names, memory }: SenseModel, row: number): boolean {
  const share = (memory.shares[row] / 255) ** 2;
  return names.kinds[row] !== Kind.class || (share > 0.1 && share < 0.7);
}

/** What a word's stored vector adds to a class's score, for each unit of its weight in a block. */
export function vectorScore(
  classifier: Classifier,
  vectors: WordVectors,
  row: number,
  block: number,
  label: number,
): number {
  const { dimensions, values } = vectors;
  const start = (label * BLOCKS + block) * dimensions;
  let sum = 0;
  for (let i = 0; i < dimensions; i++) sum += classifier.dense[start + i] * values[row * dimensions + i];
  return sum * classifier.denseScale;
}

/** The features that speak most for the chosen sense against the runner-up. */
export function evidenceFor(model: SenseModel, context: Context, place: Place, decision: Decision): Evidence[] {
  const { classifier } = model;
  const { features, vectorFeatures, best, rival } = decision;
  const clues = Array.from(features.hashes.subarray(0, features.count), (hash, i) => ({
    kind: features.kinds[i],
    offset: features.offsets[i],
    weight: isWorthShowing(model, lookUp(classifier.index, hash)) ? support(classifier, hash, best, rival) : 0,
  }));
  const { vectors, rows, blocks, offsets, weights } = vectorFeatures;
  const byOffset = new Map<number, number>();
  for (let i = 0; i < vectorFeatures.count; i++) {
    const margin =
      vectorScore(classifier, vectors, rows[i], blocks[i], best) -
      vectorScore(classifier, vectors, rows[i], blocks[i], rival);
    byOffset.set(offsets[i], (byOffset.get(offsets[i]) ?? 0) + weights[i] * margin);
  }
  for (const [offset, weight] of byOffset) clues.push({ kind: Kind.vector, offset, weight });
  return clues
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_EVIDENCE)
    .map(({ kind, offset, weight }) => ({ ...describeFeature(context, place, kind, offset), weight }));
}
