import { seededRandom, shuffle } from './random.ts';

export interface BinaryExample {
  /** The numbers of its features, and the value of each. */
  readonly features: Int32Array;
  readonly values: Float32Array;
  readonly positive: boolean;
  /** Log-odds that the weights add to. */
  readonly offset: number;
}

const MAX_EPOCHS = 60;
const TOLERANCE = 0.002;
const NEWTON_STEPS = 12;
const NEGLIGIBLE_GAP = 1e-4;

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function logOddsOf({ features, values, offset }: BinaryExample, weights: Float64Array): number {
  let sum = offset;
  for (let i = 0; i < features.length; i++) sum += weights[features[i]] * values[i];
  return sum;
}

/** The change of an example's dual that makes it equal its error: the root of a monotonic function, kept bracketed. */
function dualStep(logOdds: number, wanted: number, reach: number): number {
  let low = wanted - 1;
  let high = wanted;
  let step = Math.min(high, Math.max(low, 0));
  for (let i = 0; i < NEWTON_STEPS; i++) {
    const probability = sigmoid(logOdds + reach * step);
    const gap = wanted - step - probability;
    if (Math.abs(gap) < NEGLIGIBLE_GAP) break;
    if (gap > 0) low = step;
    else high = step;
    const next = step + gap / (1 + reach * probability * (1 - probability));
    step = next > low && next < high ? next : (low + high) / 2;
  }
  return step;
}

/**
 * Logistic regression over real-valued sparse features, each with a Gaussian prior of its own, by exact coordinate
 * ascent in the dual. Unlike `trainLogistic` it converges when one class is rare.
 */
export function trainBinaryLogistic(examples: readonly BinaryExample[], variances: ArrayLike<number>): Float64Array {
  const weights = new Float64Array(variances.length);
  const states = examples.map((example) => ({
    example,
    reach: example.values.reduce((sum, value, i) => sum + variances[example.features[i]] * value ** 2, 0),
    dual: 0,
  }));
  const random = seededRandom(1);
  for (let epoch = 0; epoch < MAX_EPOCHS; epoch++) {
    let moved = 0;
    let size = 0;
    for (const state of shuffle(states, random)) {
      const { features, values, positive } = state.example;
      const step = dualStep(logOddsOf(state.example, weights), Number(positive) - state.dual, state.reach);
      state.dual += step;
      moved += Math.abs(step);
      size += Math.abs(state.dual);
      if (step === 0) continue;
      for (let i = 0; i < features.length; i++) weights[features[i]] += step * variances[features[i]] * values[i];
    }
    if (moved <= TOLERANCE * size) break;
  }
  return weights;
}
