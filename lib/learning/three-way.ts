import { mix } from '../document/hash.ts';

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

const ROW_INTEGERS = HIDDEN_UNITS / 4;
const EVEN_BYTES = 0x00ff00ff;
const rows = new Int32Array(64);

export function scoreThreeWays(
  weights: ThreeWayWeights,
  { conjunctions, singles }: ThreeWayInput,
  scores: Float64Array,
): void {
  const { linear, embeddings, output } = weights;
  const count = singles.length;
  const rowMask = embeddings.length / ROW_INTEGERS - 1;
  for (let i = 0; i < count; i++) rows[i] = (mix(i, singles[i]) & rowMask) * ROW_INTEGERS;

  const mask = linear.length - 1;
  let lows = 0;
  let highs = 0;
  for (let i = 0; i < conjunctions.length; i++) {
    const both = linear[mix(i, conjunctions[i]) & mask];
    lows += both & 255;
    highs += both >> 8;
  }
  let second = lows - ZERO * conjunctions.length;
  let third = highs - ZERO * conjunctions.length;

  const zero = ZERO * count;
  for (let column = 0; column < ROW_INTEGERS; column++) {
    // Each sum holds two units, in 16 bits each.
    let even = 0;
    let odd = 0;
    for (let i = 0; i < count; i++) {
      const four = embeddings[rows[i] + column];
      even = (even + (four & EVEN_BYTES)) | 0;
      odd = (odd + ((four >>> 8) & EVEN_BYTES)) | 0;
    }
    const a = positivePart((even & 0xffff) - zero);
    const b = positivePart((odd & 0xffff) - zero);
    const c = positivePart((even >>> 16) - zero);
    const d = positivePart((odd >>> 16) - zero);
    const at = 8 * column;
    second += a * output[at] + b * output[at + 2] + c * output[at + 4] + d * output[at + 6];
    third += a * output[at + 1] + b * output[at + 3] + c * output[at + 5] + d * output[at + 7];
  }
  scores[0] = 0;
  scores[1] = second;
  scores[2] = third;
}

/** Without a branch, which could not be predicted. */
function positivePart(value: number): number {
  return value & ~(value >> 31);
}
