import { mix } from '../../document/hash.ts';
import { type BinaryExample, logOddsOf, sigmoid, trainBinaryLogistic } from '../../learning/binary-logistic.ts';
import { buildIndex, type HashIndex, indexEntries, lookUp } from '../../learning/hash-index.ts';
import { VECTOR_UNIT, type WordVectors } from '../../learning/word-vectors.ts';

/** Takes a candidate's features. `variance` says how freely a weight may grow in training. */
export interface FeatureSink {
  add(key: number, variance: number, value: number): void;
  /** A feature for each dimension of a row. */
  addVector(key: number, variance: number, vectors: WordVectors, row: number): void;
}

export interface Weights {
  /** From a feature's key to its place in `values`. */
  readonly index: HashIndex;
  readonly values: Float32Array;
}

export class Scorer implements FeatureSink {
  readonly #weights: Weights;
  readonly #vectorWeights: Map<number, Float32Array> = new Map();
  #sum: number = 0;

  constructor(weights: Weights) {
    this.#weights = weights;
  }

  add(key: number, _variance: number, value: number): void {
    const at = lookUp(this.#weights.index, key);
    if (at >= 0) this.#sum += this.#weights.values[at] * value;
  }

  addVector(key: number, _variance: number, { values, dimensions }: WordVectors, row: number): void {
    const weights = this.#vectorWeights.get(key) ?? this.#gather(key, dimensions);
    let product = 0;
    for (let i = 0; i < dimensions; i++) product += weights[i] * values[row * dimensions + i];
    this.#sum += product * VECTOR_UNIT;
  }

  #gather(key: number, dimensions: number): Float32Array {
    const { index, values } = this.#weights;
    const weights = Float32Array.from({ length: dimensions }, (_, i) => values[lookUp(index, mix(key, i))] ?? 0);
    this.#vectorWeights.set(key, weights);
    return weights;
  }

  /** The log-odds added since the last call. */
  take(): number {
    const sum = this.#sum;
    this.#sum = 0;
    return sum;
  }
}

/** How far a foreign corpus's weights may stray from the shared ones, as a share of their variance. */
const FOREIGN_VARIANCE = 0.5;
const NEGLIGIBLE_WEIGHT = 0.004;

/** Collects examples, a feature at a time, and learns their weights. */
export class Learner implements FeatureSink {
  /** 0, or the foreign corpus of the example being described. */
  domain: number = 0;
  readonly #numbers: Map<number, number> = new Map();
  readonly #foreignNumbers: Map<number, number> = new Map();
  readonly #variances: number[] = [];
  readonly #examples: BinaryExample[] = [];
  #features: number[] = [];
  #values: number[] = [];

  add(key: number, variance: number, value: number): void {
    if (value === 0) return;
    this.#record(this.#numbers, key, variance, value);
    if (this.domain > 0) this.#record(this.#foreignNumbers, mix(key, this.domain), variance * FOREIGN_VARIANCE, value);
  }

  addVector(key: number, variance: number, { values, dimensions }: WordVectors, row: number): void {
    for (let i = 0; i < dimensions; i++) this.add(mix(key, i), variance, values[row * dimensions + i] * VECTOR_UNIT);
  }

  endExample(positive: boolean, offset: number = 0): void {
    this.#examples.push({
      features: Int32Array.from(this.#features),
      values: Float32Array.from(this.#values),
      positive,
      offset,
    });
    this.#features = [];
    this.#values = [];
  }

  /** Gives the weights, added to any of `base`, and the probability that they give each example. */
  learn(base?: Weights): { weights: Weights; probabilities: number[] } {
    const learnt = trainBinaryLogistic(this.#examples, this.#variances);
    const sums = new Map<number, number>();
    if (base) for (const [key, at] of indexEntries(base.index)) sums.set(key, base.values[at]);
    for (const [key, at] of this.#numbers) {
      if (Math.abs(learnt[at]) >= NEGLIGIBLE_WEIGHT) sums.set(key, (sums.get(key) ?? 0) + learnt[at]);
    }
    const index = buildIndex(new Map([...sums.keys()].map((key, at) => [key, at])));
    return {
      weights: { index, values: Float32Array.from(sums.values()) },
      probabilities: this.#examples.map((example) => sigmoid(logOddsOf(example, learnt))),
    };
  }

  #record(numbers: Map<number, number>, key: number, variance: number, value: number): void {
    if (!numbers.has(key)) numbers.set(key, this.#variances.push(variance) - 1);
    this.#features.push(numbers.get(key) as number);
    this.#values.push(value);
  }
}
