import { type Kernels, Workspace } from './kernels/workspace.ts';

/*
 * A classifier with three classes: a linear model over conjunctions of features, plus a small hidden layer over single
 * ones. Only differences between scores matter, so the first class always scores zero.
 */

export const HIDDEN_UNITS: number = 32;
/** A stored weight is a byte: this many steps of its quantum above the lowest. */
export const ZERO: number = 128;

export interface ThreeWayWeights {
  /** A feature's weights for the second and the third class share 16 bits, so that one read serves both. */
  readonly linear: Uint16Array;
  /** A row of bytes for each single feature, one for each hidden unit. */
  readonly embeddings: Int32Array;
  /** For each hidden unit, its weights for the second and the third class, in the linear part's steps. */
  readonly output: Float32Array;
}

/** The features of one decision. The place of a value says which kind of feature it is. */
export interface ThreeWayInput {
  readonly conjunctions: Int32Array;
  readonly singles: Int32Array;
}

const OUTPUT_STEPS = 1024;
const SCRATCH_INTEGERS = 128;
const FIRST_SCORE = 10;

/** Stored bytes count up from the lowest weight, and the kernel wants them signed. */
function copySigned(workspace: Workspace, { buffer, byteOffset, byteLength }: ArrayBufferView): number {
  const fours = workspace.integers(byteLength / 4);
  fours.set(new Int32Array(buffer, byteOffset, fours.length));
  for (let i = 0; i < fours.length; i++) fours[i] ^= 0x80808080;
  return fours.byteOffset;
}

/** Scores whatever has been written into its own input. */
export class ThreeWayScorer implements ThreeWayInput {
  readonly conjunctions: Int32Array;
  readonly singles: Int32Array;
  private readonly kernels: Kernels;
  private readonly job: Int32Array;

  /** The lengths of `shape`'s arrays are those of the input: at most 64 each. */
  constructor({ linear, embeddings, output }: ThreeWayWeights, shape: ThreeWayInput) {
    const workspace = new Workspace(linear.byteLength + embeddings.byteLength);
    const byClass = Int16Array.from(output, (_, at) =>
      Math.round(OUTPUT_STEPS * output[2 * (at % HIDDEN_UNITS) + Math.floor(at / HIDDEN_UNITS)]),
    );
    this.kernels = workspace.kernels;
    // The first piece of a workspace is at address 0.
    this.job = workspace.integers(FIRST_SCORE + 2);
    this.conjunctions = workspace.integers(shape.conjunctions.length);
    this.singles = workspace.integers(shape.singles.length);
    this.job.set([
      this.conjunctions.byteOffset,
      this.conjunctions.length,
      this.singles.byteOffset,
      this.singles.length,
      copySigned(workspace, linear),
      linear.length - 1,
      copySigned(workspace, embeddings),
      embeddings.byteLength / HIDDEN_UNITS - 1,
      workspace.copy(byClass),
      workspace.integers(SCRATCH_INTEGERS).byteOffset,
    ]);
  }

  score(scores: Float64Array): void {
    const { job } = this;
    this.kernels.scoreThreeWays(0);
    scores[0] = 0;
    scores[1] = job[FIRST_SCORE];
    scores[2] = job[FIRST_SCORE + 1];
  }
}
