import { lookUp } from '../../learning/hash-index.ts';
import { VECTOR_UNIT, type WordVectors } from '../../learning/word-vectors.ts';
import type { Experience } from './experience.ts';

/** Measures how like a noun is to those that are known to fill a slot. */
export class Centroids {
  readonly #experience: Experience;
  readonly #vectors: WordVectors;
  readonly #directions: Map<number, Float32Array> = new Map();

  constructor(experience: Experience, vectors: WordVectors) {
    this.#experience = experience;
    this.#vectors = vectors;
  }

  /** The cosine of a row of the vectors with the mean of the slot's nouns, or 0 if it has none. */
  likeness(row: number, slot: number): number {
    const start = lookUp(this.#experience.partners, slot);
    if (start < 0) return 0;
    const direction = this.#directions.get(start) ?? this.#directionAt(start);
    const { values, dimensions } = this.#vectors;
    let product = 0;
    for (let i = 0; i < dimensions; i++) product += direction[i] * values[row * dimensions + i];
    return product * VECTOR_UNIT;
  }

  #directionAt(start: number): Float32Array {
    const { nouns } = this.#experience;
    const { index, values, dimensions } = this.#vectors;
    const sum = new Float32Array(dimensions);
    for (const noun of nouns.subarray(start + 1, start + 1 + nouns[start])) {
      const row = lookUp(index, noun);
      if (row >= 0) for (let i = 0; i < dimensions; i++) sum[i] += values[row * dimensions + i];
    }
    const length = Math.hypot(...sum) || 1;
    const direction = sum.map((value) => value / length);
    this.#directions.set(start, direction);
    return direction;
  }
}
