import type { ChainScores } from './crf-lattice.ts';
import { buildIndex, type HashIndex, lookUp } from './hash-index.ts';

/** The hashed features of each position. */
export type FeatureSequence = readonly Int32Array[];

/** A trained linear-chain CRF. Each feature has a row of weights, one for each label. */
export interface CrfData {
  readonly labels: number;
  readonly features: Int32Array;
  readonly weights: Int8Array;
  /** What one unit of a weight is worth. */
  readonly unit: number;
  readonly transitions: Float32Array;
}

/** Adds up the weights of each position's rows. A negative row is a feature that has none. */
export function emissionsOf(rows: FeatureSequence, weights: Float64Array, labels: number): Float64Array {
  const emissions = new Float64Array(rows.length * labels);
  for (let at = 0; at < rows.length; at++) {
    for (const row of rows[at]) {
      if (row < 0) continue;
      for (let label = 0; label < labels; label++) emissions[at * labels + label] += weights[row * labels + label];
    }
  }
  return emissions;
}

export class Crf {
  readonly #labels: number;
  readonly #index: HashIndex;
  readonly #weights: Float64Array;
  readonly #transitions: Float64Array;

  constructor({ labels, features, weights, unit, transitions }: CrfData) {
    this.#labels = labels;
    this.#index = buildIndex(new Map(Array.from(features, (feature, row) => [feature, row])));
    this.#weights = new Float64Array(weights).map((weight) => weight * unit);
    this.#transitions = new Float64Array(transitions);
  }

  score(sequence: FeatureSequence): ChainScores {
    const rows = sequence.map((features) => features.map((feature) => lookUp(this.#index, feature)));
    const labels = this.#labels;
    return { labels, emissions: emissionsOf(rows, this.#weights, labels), transitions: this.#transitions };
  }
}
