import { unpackStrings } from '../learning/model-file.ts';
import { VECTOR_UNIT, type WordVectors } from '../learning/word-vectors.ts';
import { isWorthShowing, vectorScore } from './evidence.ts';
import type { FeatureName } from './feature-names.ts';
import { type SenseEntry, type SenseModel, unpackNames } from './model.ts';

export interface SenseEvidence {
  readonly sense: SenseEntry;
  readonly evidence: readonly (FeatureName & { readonly weight: number })[];
}

/** Rarer words have noisy vectors, and make poor illustrations. */
const COMMON_WORDS = 8000;
/** About the weight that a word has in the topic of a context. */
const TYPICAL_SHARE = 0.25 * VECTOR_UNIT;

/** Each sense's strongest features. Up to a third are words that the vectors alone tie to it. */
export function strongestEvidence(model: SenseModel, vectors: WordVectors, count: number): SenseEvidence[] {
  const { classifier, senses } = model;
  const learnt = [...senses.keys()].filter((label) => Number.isFinite(classifier.bias[label]));
  const featureScores = unpackNames(model.names).map((name, row) => ({
    name,
    scores: senses.map((_, label) => classifier.weights[row * senses.length + label] * classifier.scale),
  }));
  const worthShowing = featureScores.filter((_, row) => isWorthShowing(model, row));
  const words = classifier.dense.length > 0 ? unpackStrings(vectors.words).slice(0, COMMON_WORDS) : [];
  const wordScores = words.map((value, row) => ({
    name: { kind: 'vector', value } as const,
    scores: senses.map((_, label) => TYPICAL_SHARE * vectorScore(classifier, vectors, row, 0, label)),
  }));

  return senses.map((sense, label) => {
    const rivals = learnt.filter((other) => other !== label);
    if (rivals.length === 0 || !learnt.includes(label)) return { sense, evidence: [] };
    const strongest = (candidates: typeof featureScores, most: number): SenseEvidence['evidence'] =>
      candidates
        .map(({ name, scores }) => {
          const rival = classifier.combine === 'sum' ? Math.max(...rivals.map((other) => scores[other])) : 0;
          return { ...name, weight: scores[label] - rival };
        })
        .filter(({ weight }) => weight > 0)
        .sort((a, b) => b.weight - a.weight)
        .slice(0, most);
    const similar = strongest(wordScores, Math.floor(count / 3));
    const evidence = [...strongest(worthShowing, count - similar.length), ...similar];
    return { sense, evidence: evidence.sort((a, b) => b.weight - a.weight) };
  });
}
