import { type LinearInput, type LinearWeights, linearScores } from './linear.ts';
import { seededRandom, shuffle } from './random.ts';
import { softmax } from './temperature.ts';

export interface LogisticExample extends LinearInput {
  /** The probability that each class should get. */
  readonly target: ArrayLike<number>;
  /** How much it counts against the pull of the weights towards zero. */
  readonly weight: number;
}

export interface LogisticProblem {
  readonly classes: number;
  /** The prior variance of each feature's weights, and of the bias. */
  readonly sparseVariance: ArrayLike<number>;
  readonly denseVariance: ArrayLike<number>;
  readonly biasVariance: number;
}

const MAX_EPOCHS = 40;
/** Training stops when the examples' duals are this close to their optimum, on average. */
const TOLERANCE = 0.03;
const NEGLIGIBLE_STEP = 2e-3;

/**
 * Multinomial logistic regression with a Gaussian prior, by coordinate ascent in the dual, which needs no learning rate.
 * The weights are always the examples summed by their duals, and at the optimum a dual is the target less the prediction.
 */
export function trainLogistic(
  examples: readonly LogisticExample[],
  problem: LogisticProblem,
  tolerance: number = TOLERANCE,
): LinearWeights {
  const { classes, biasVariance } = problem;
  const sparseVariance = Float64Array.from(problem.sparseVariance);
  const denseVariance = Float64Array.from(problem.denseVariance);
  const weights: LinearWeights = {
    sparse: new Float64Array(sparseVariance.length * classes),
    dense: new Float64Array(denseVariance.length * classes),
    bias: new Float64Array(classes),
  };
  const states = examples.map((example) => {
    let reach = biasVariance;
    for (const feature of example.sparse) reach += sparseVariance[feature];
    for (let i = 0; i < example.dense.length; i++) reach += denseVariance[i] * example.dense[i] ** 2;
    return { example, reach: reach * example.weight, duals: new Float64Array(classes) };
  });
  const predicted = new Float64Array(classes);
  const random = seededRandom(1);

  for (let epoch = 0; epoch < MAX_EPOCHS; epoch++) {
    let totalGap = 0;
    for (const { example, reach, duals } of shuffle(states, random)) {
      const { sparse, dense, target, weight } = example;
      linearScores(weights, example, predicted);
      softmax(predicted, classes, 1);
      // A Newton step, with the greatest curvature that any class has between its prediction and its dual's.
      let curvature = 0;
      for (let label = 0; label < classes; label++) {
        const middle = (predicted[label] + target[label] - duals[label]) / 2;
        curvature = Math.max(curvature, middle * (1 - middle));
      }
      const stride = 1 / (1 + 2 * reach * curvature);
      for (let label = 0; label < classes; label++) {
        const gap = target[label] - predicted[label] - duals[label];
        totalGap += Math.abs(gap);
        if (Math.abs(gap) < NEGLIGIBLE_STEP) continue;
        duals[label] += stride * gap;
        const step = stride * gap * weight;
        weights.bias[label] += step * biasVariance;
        for (let i = 0; i < sparse.length; i++)
          weights.sparse[sparse[i] * classes + label] += step * sparseVariance[sparse[i]];
        for (let i = 0, row = label * dense.length; i < dense.length; i++)
          weights.dense[row + i] += step * denseVariance[i] * dense[i];
      }
    }
    if (totalGap < tolerance * examples.length) break;
  }
  return weights;
}
