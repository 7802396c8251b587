import { bestClass } from './classifier.ts';
import type { HeldOut } from './cross-validation.ts';

/** The temperatures tried: the usual one, times 2 to the power of -3 to 3. */
const OCTAVES: readonly number[] = Array.from({ length: 49 }, (_, step) => (step - 24) / 8);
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

function probabilitiesOf(scores: Float64Array, temperature: number): Float64Array {
  const probabilities = scores.slice();
  softmax(probabilities, scores.length, temperature);
  return probabilities;
}

/** The temperature that makes the held-out labels likeliest. With few of them it stays near `usual`. */
export function fitTemperature(heldOut: readonly HeldOut[], usual: number): number {
  const possible = heldOut.filter(({ scores, label }) => Number.isFinite(scores[label]));
  const losses = OCTAVES.map((octave) =>
    possible.reduce(
      (loss, { scores, label }) => loss - Math.log(probabilitiesOf(scores, usual * 2 ** octave)[label]),
      STRAYING_COST * octave ** 2,
    ),
  );
  return usual * 2 ** OCTAVES[losses.indexOf(Math.min(...losses))];
}

export interface Outcome {
  readonly probability: number;
  readonly right: boolean;
}

/** Each held-out decision, with its probability at the temperature that suits the other folds. */
export function outcomesOf(heldOut: readonly HeldOut[], usual: number): Outcome[] {
  return [...new Set(heldOut.map(({ fold }) => fold))].flatMap((fold) => {
    const others = heldOut.filter((example) => example.fold !== fold);
    const temperature = fitTemperature(others, usual);
    return heldOut
      .filter((example) => example.fold === fold)
      .map(({ scores, label }) => {
        const best = bestClass(scores);
        return { probability: probabilitiesOf(scores, temperature)[best], right: best === label };
      });
  });
}

/** Expected calibration error, over ten bins of equal width. */
export function calibrationError(outcomes: readonly Outcome[]): number {
  const gaps = new Float64Array(BINS);
  for (const { probability, right } of outcomes) {
    gaps[Math.min(BINS - 1, Math.floor(probability * BINS))] += probability - Number(right);
  }
  return gaps.reduce((total, gap) => total + Math.abs(gap), 0) / outcomes.length;
}
