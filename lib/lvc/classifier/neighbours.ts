import { lookUp } from '../../learning/hash-index.ts';
import { VECTOR_UNIT, type WordVectors } from '../../learning/word-vectors.ts';
import type { Experience } from './experience.ts';

/** Measures how like a noun is to those that are known to fill a slot. */
export class Neighbours {
  /** After `compare`, the three greatest cosines, falling. */
  readonly nearest: Float64Array = new Float64Array(3);
  readonly #experience: Experience;
  readonly #vectors: WordVectors;
  readonly #rows: Map<number, Int32Array> = new Map();

  constructor(experience: Experience, vectors: WordVectors) {
    this.#experience = experience;
    this.#vectors = vectors;
  }

  /** Leaves the noun itself out. */
  compare(row: number, slot: number): void {
    const { nearest } = this;
    const { values, dimensions } = this.#vectors;
    nearest.fill(0);
    const start = lookUp(this.#experience.partners, slot);
    if (start < 0) return;
    const own = row * dimensions;
    for (const other of this.#rowsAt(start)) {
      if (other === row) continue;
      let product = 0;
      for (let i = 0, at = other * dimensions; i < dimensions; i++)
        product = (product + values[own + i] * values[at + i]) | 0;
      const cosine = product * VECTOR_UNIT ** 2;
      if (cosine <= nearest[2]) continue;
      let place = 2;
      for (; place > 0 && cosine > nearest[place - 1]; place--) nearest[place] = nearest[place - 1];
      nearest[place] = cosine;
    }
  }

  #rowsAt(start: number): Int32Array {
    let rows = this.#rows.get(start);
    if (!rows) {
      const { nouns } = this.#experience;
      const hashes = nouns.subarray(start + 1, start + 1 + nouns[start]);
      rows = hashes.map((hash) => lookUp(this.#vectors.index, hash)).filter((row) => row >= 0);
      this.#rows.set(start, rows);
    }
    return rows;
  }
}
