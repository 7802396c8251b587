const MAX_CANDIDATES = 128;
const MAX_SHARED = 96;
const MAX_OWN = 32 * MAX_CANDIDATES;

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
  readonly shared: Int32Array = new Int32Array(MAX_SHARED);
  readonly own: Int32Array = new Int32Array(MAX_OWN);
  readonly ownStart: Int32Array = new Int32Array(MAX_CANDIDATES + 1);
  readonly coarse: Int32Array = new Int32Array(MAX_CANDIDATES);
  readonly fine: Int32Array = new Int32Array(MAX_CANDIDATES);
  readonly scores: Float64Array = new Float64Array(MAX_CANDIDATES);
  sharedCount: number = 0;
  size: number = 0;

  clear(): void {
    this.sharedCount = 0;
    this.size = 0;
  }

  addShared(feature: number): void {
    this.shared[this.sharedCount++] = feature;
  }

  addCandidate(coarse: number, fine: number, baseScore: number): void {
    const candidate = this.size++;
    this.coarse[candidate] = coarse;
    this.fine[candidate] = fine;
    this.scores[candidate] = baseScore;
    this.ownStart[candidate + 1] = this.ownStart[candidate];
  }

  /** Adds a feature to the latest candidate. */
  addOwn(feature: number): void {
    this.own[this.ownStart[this.size]++] = feature;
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
      for (let i = 0; i < sharedCount; i++) {
        sum += table[(shared[i] + coarse) & mask] + table[(shared[i] + fine) & mask];
      }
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
