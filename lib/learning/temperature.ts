import { bestClass } from './classifier.ts';

/** An example's scores from a classifier that had not seen it, and the classes that are right. */
export interface HeldOut {
  readonly scores: Float64Array;
  readonly target: ArrayLike<number>;
}

/** The temperatures tried: the usual one, times 2 to the power of -2 to 2. */
const OCTAVES: readonly number[] = Array.from({ length: 25 }, (_, step) => (step - 12) / 6);
/** The cost, in log likelihood, of straying an octave: a few lucky examples must not make a model certain. */
const STRAYING_COST = 2;
const BINS = 10;

/** Turns the first `classes` scores into probabilities, in place. */
export function softmax(scores: Float64Array, classes: number, temperature: number): void {
  const top = scores[bestClass(scores, classes)];
  let total = 0;
  for (let i = 0; i < classes; i++) {
    scores[i] = Math.exp((scores[i] - top) / temperature);
    total += scores[i];
  }
  for (let i = 0; i < classes; i++) scores[i] /= total;
}

function probabilityOfRight({ scores, target }: HeldOut, temperature: number): number {
  const probabilities = scores.slice();
  softmax(probabilities, scores.length, temperature);
  return probabilities.reduce((total, probability, label) => (target[label] > 0 ? total + probability : total), 0);
}

/** The temperature that makes the held-out labels likeliest. With few of them it stays near `usual`. */
export function fitTemperature(heldOut: readonly HeldOut[], usual: number): number {
  const possible = heldOut.filter(({ scores, target }) =>
    scores.some((score, label) => target[label] > 0 && score > -Infinity),
  );
  const losses = OCTAVES.map((octave) =>
    possible.reduce(
      (loss, example) => loss - Math.log(probabilityOfRight(example, usual * 2 ** octave)),
      STRAYING_COST * octave ** 2,
    ),
  );
  return usual * 2 ** OCTAVES[losses.indexOf(Math.min(...losses))];
}

export interface Outcome {
  readonly probability: number;
  readonly right: boolean;
}

/** Expected calibration error, over ten bins of equal width. */
export function calibrationError(outcomes: readonly Outcome[]): number {
  const gaps = new Float64Array(BINS);
  for (const { probability, right } of outcomes) {
    gaps[Math.min(BINS - 1, Math.floor(probability * BINS))] += probability - Number(right);
  }
  return gaps.reduce((total, gap) => total + Math.abs(gap), 0) / outcomes.length;
}
