import { type Kernels, Workspace } from './kernels/workspace.ts';

const MAX_CANDIDATES = 128;
const MAX_VALUES = 48;
/** Keeps a candidate's own features apart from the shared ones. */
export const OWN_SALT: number = 96;
/** The kernel reads this many classes of a row at once, even past the table's end. */
const ROW_BYTES = 32;

/** In place of a fine class, where one class a candidate is enough. */
export const NO_CLASS: number = -1;

/** Hashed weights. The table's length is a power of two. */
export interface Weights {
  readonly table: Int8Array;
  /** What one unit in the table is worth. */
  readonly scale: number;
}

const NO_WEIGHTS: Weights = { table: new Int8Array(ROW_BYTES), scale: 1 };
const Field = { coarse: 0, fine: 1, ownCount: 2, sum: 3 } as const;
const FIELDS = 4;

/**
 * One decision among candidates, for a log-linear model; reused, so that deciding allocates nothing.
 * A shared feature has a weight for each of a candidate's two classes, at the feature's hash plus the class:
 * with small class numbers, one cache line serves every candidate. An own feature has one weight.
 */
export class Choice {
  /** The values of the shared features, each in a place of its own. Write them, then call `start`. */
  readonly shared: Int32Array;
  /** Write the values of a candidate's own features here, from `ownEnd` on, then call `addCandidate`. */
  readonly own: Int32Array;
  readonly scores: Float64Array = new Float64Array(MAX_CANDIDATES);
  sharedCount: number = 0;
  ownEnd: number = 0;
  size: number = 0;
  private readonly candidates: Int32Array;
  private readonly kernels: Kernels;
  private readonly scale: number;

  /** A choice that is only learnt from needs no weights. */
  constructor({ table, scale }: Weights = NO_WEIGHTS) {
    const workspace = new Workspace(table.length + ROW_BYTES);
    // The first piece of a workspace is at address 0.
    const job = workspace.integers(7);
    this.kernels = workspace.kernels;
    this.scale = scale;
    this.shared = workspace.integers(MAX_VALUES);
    this.own = workspace.integers(MAX_VALUES * MAX_CANDIDATES);
    this.candidates = workspace.integers(FIELDS * MAX_CANDIDATES);
    const scratch = workspace.integers(16 + 2 * MAX_VALUES);
    const addresses = [this.shared, this.own, this.candidates, scratch].map(({ byteOffset }) => byteOffset);
    job.set([workspace.copy(table, table.subarray(0, ROW_BYTES)), table.length - 1, ...addresses, OWN_SALT]);
  }

  start(sharedCount: number): void {
    this.sharedCount = sharedCount;
    this.ownEnd = 0;
    this.size = 0;
  }

  addCandidate(coarse: number, fine: number, baseScore: number, ownCount: number): void {
    const { candidates } = this;
    const at = FIELDS * this.size;
    candidates[at + Field.coarse] = coarse;
    candidates[at + Field.fine] = fine;
    candidates[at + Field.ownCount] = ownCount;
    this.ownEnd += ownCount;
    this.scores[this.size++] = baseScore;
  }

  coarseClass(candidate: number): number {
    return this.candidates[FIELDS * candidate + Field.coarse];
  }

  fineClass(candidate: number): number {
    return this.candidates[FIELDS * candidate + Field.fine];
  }

  ownCount(candidate: number): number {
    return this.candidates[FIELDS * candidate + Field.ownCount];
  }

  /** Adds the weights to the base scores, and returns the best candidate. */
  decide(): number {
    const { candidates, scores, size, scale } = this;
    this.kernels.scoreChoice(0, this.sharedCount, size);
    let best = 0;
    for (let candidate = 0; candidate < size; candidate++) {
      scores[candidate] += candidates[FIELDS * candidate + Field.sum] * scale;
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
