import { mix, mix3 } from '../../document/hash.ts';
import type { Token } from '../../document/token.ts';
import { lookUp } from '../../learning/hash-index.ts';
import type { WordVectors } from '../../learning/word-vectors.ts';
import type { Candidate } from './candidates.ts';
import { describeContext } from './context-features.ts';
import { shapedKey, slotKey } from './experience.ts';
import type { ClassifierData } from './model.ts';
import { TypeFeatures } from './type-features.ts';
import { type FeatureSink, Scorer } from './weights.ts';

const CACHE_SLOTS = 1 << 17;

// The features that further training learns. One example can turn its type; it takes many to move a verb.
function describeTypeCorrection({ key, verbHash, markerHash }: Candidate, sink: FeatureSink): void {
  sink.add(mix(90, key), 200, 1);
  sink.add(mix(91, slotKey(verbHash, markerHash)), 0.05, 1);
}

function describeLinkCorrection({ key, placement, arc }: Candidate, sink: FeatureSink): void {
  sink.add(mix3(92, key, mix(placement, arc)), 20, 1);
}

export function describeCorrection(candidate: Candidate, sink: FeatureSink): void {
  describeTypeCorrection(candidate, sink);
  describeLinkCorrection(candidate, sink);
}

/** Scores candidates. The costly half of a score depends on the type alone, and is cached. */
export class Judge {
  readonly #data: ClassifierData;
  readonly #types: TypeFeatures;
  readonly #scorer: Scorer;
  readonly #cachedKeys: Int32Array = new Int32Array(CACHE_SLOTS);
  readonly #cachedScores: Float32Array = new Float32Array(CACHE_SLOTS);
  readonly #cachedKnown: Uint8Array = new Uint8Array(CACHE_SLOTS);

  constructor(data: ClassifierData, vectors: WordVectors) {
    this.#data = data;
    this.#types = new TypeFeatures(data.experience, data.knowledge, vectors);
    this.#scorer = new Scorer(data.weights);
  }

  logOdds(tokens: readonly Token[], candidate: Candidate): number {
    const scorer = this.#scorer;
    const key = shapedKey(candidate.key, candidate.shape);
    const slot = key & (CACHE_SLOTS - 1);
    if (this.#cachedKeys[slot] !== key) {
      this.#cachedKnown[slot] = Number(this.#types.describe(candidate, tokens[candidate.noun], scorer));
      describeTypeCorrection(candidate, scorer);
      this.#cachedKeys[slot] = key;
      this.#cachedScores[slot] = scorer.take();
    }
    describeContext(tokens, candidate, this.#cachedKnown[slot] === 1, scorer);
    describeLinkCorrection(candidate, scorer);
    return this.#cachedScores[slot] + scorer.take();
  }

  isCausative(candidate: Candidate): boolean {
    const corrected = lookUp(this.#data.categories, candidate.key);
    return corrected < 0 ? this.#types.isCausative(candidate) : corrected === 1;
  }
}
