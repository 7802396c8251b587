import { mix } from '../document/hash.ts';

const MAX_CANDIDATES = 128;
const MAX_SHARED = 96;
const MAX_OWN = 32 * MAX_CANDIDATES;

/** In place of a fine class, where one class a candidate is enough. */
export const NO_CLASS: number = -1;

/** Hashed weights. The table's length is a power of two. */
export interface Weights {
  readonly table: Int8Array | Float32Array;
  /** What one unit in the table is worth. */
  readonly scale: number;
}

/**
 * One decision among candidates, for a log-linear model; reused, so that deciding allocates nothing.
 * A shared feature has a weight for each of a candidate's two classes, at the feature's hash plus the class:
 * with small class numbers, one cache line serves every candidate. An own feature has one weight.
 */
export class Choice {
  /** Write the values of features here, each in a place of its own, then call `start` or `addCandidate`. */
  readonly values: Int32Array = new Int32Array(MAX_SHARED);
  readonly shared: Int32Array = new Int32Array(MAX_SHARED);
  readonly own: Int32Array = new Int32Array(MAX_OWN);
  readonly ownStart: Int32Array = new Int32Array(MAX_CANDIDATES + 1);
  readonly coarse: Int32Array = new Int32Array(MAX_CANDIDATES);
  readonly fine: Int32Array = new Int32Array(MAX_CANDIDATES);
  readonly scores: Float64Array = new Float64Array(MAX_CANDIDATES);
  sharedCount: number = 0;
  size: number = 0;

  /** Starts a new decision, whose shared features are the first `count` values. */
  start(count: number): void {
    const { shared, values } = this;
    for (let i = 0; i < count; i++) shared[i] = mix(i, values[i]);
    this.sharedCount = count;
    this.size = 0;
  }

  /** Adds a candidate, whose own features are the first `count` values. */
  addCandidate(coarse: number, fine: number, baseScore: number, count: number): void {
    const { own, values } = this;
    const candidate = this.size++;
    const first = this.ownStart[candidate];
    for (let i = 0; i < count; i++) own[first + i] = mix(MAX_SHARED + i, values[i]);
    this.ownStart[candidate + 1] = first + count;
    this.coarse[candidate] = coarse;
    this.fine[candidate] = fine;
    this.scores[candidate] = baseScore;
  }

  /** Adds the weights to the base scores, and returns the best candidate. */
  decide({ table, scale }: Weights): number {
    const { shared, sharedCount, own, ownStart, scores } = this;
    const mask = table.length - 1;
    let best = 0;
    for (let candidate = 0; candidate < this.size; candidate++) {
      const coarse = this.coarse[candidate];
      const fine = this.fine[candidate];
      let sum = 0;
      for (let i = 0; i < sharedCount; i++) sum += table[(shared[i] + coarse) & mask];
      if (fine !== NO_CLASS) for (let i = 0; i < sharedCount; i++) sum += table[(shared[i] + fine) & mask];
      for (let i = ownStart[candidate]; i < ownStart[candidate + 1]; i++) sum += table[own[i] & mask];
      scores[candidate] += sum * scale;
      if (scores[candidate] > scores[best]) best = candidate;
    }
    return best;
  }

  /** Turns the scores into probabilities. */
  normalise(best: number): void {
    const { scores, size } = this;
    const top = scores[best];
    let total = 0;
    for (let i = 0; i < size; i++) {
      scores[i] = Math.exp(scores[i] - top);
      total += scores[i];
    }
    for (let i = 0; i < size; i++) scores[i] /= total;
  }
}
