import { type CrfData, emissionsOf, type FeatureSequence } from './crf.ts';
import { type ChainScores, Lattice } from './crf-lattice.ts';
import { seededRandom, shuffle } from './random.ts';

export interface CrfExample {
  readonly features: FeatureSequence;
  readonly labels: ArrayLike<number>;
}

export interface CrfSettings {
  readonly labels: number;
  readonly epochs: number;
  readonly learningRate: number;
  /** The weakest features past this many are dropped. Those of a base model are kept besides. */
  readonly maxFeatures: number;
}

/** Damps AdaGrad's first steps, which would otherwise be as long for a faint gradient as for a strong one. */
const DAMPING = 0.1;
/** A position whose gradient is smaller than this is not worth an update. */
const NEGLIGIBLE = 1e-3;

/** The negative log-likelihood of the labels, and its gradient with respect to each score. */
export function chainLoss(scores: ChainScores, path: ArrayLike<number>): { loss: number; gradient: ChainScores } {
  const { labels } = scores;
  const lattice = new Lattice(scores);
  const emissions = new Float64Array(scores.emissions.length);
  const transitions = lattice.expectedTransitions();
  let loss = lattice.logPartition;
  for (let at = 0; at <= path.length && path.length > 0; at++) {
    const step = (at === 0 ? labels : path[at - 1]) * (labels + 1) + (at === path.length ? labels : path[at]);
    loss -= scores.transitions[step];
    transitions[step]--;
    if (at === path.length) break;
    for (let label = 0; label < labels; label++) emissions[at * labels + label] = lattice.marginal(at, label);
    loss -= scores.emissions[at * labels + path[at]];
    emissions[at * labels + path[at]]--;
  }
  return { loss, gradient: { labels, emissions, transitions } };
}

/** Weights that AdaGrad moves. */
class Parameters {
  readonly values: Float64Array;
  readonly #squares: Float64Array;
  readonly #rate: number;

  constructor(size: number, rate: number) {
    this.values = new Float64Array(size);
    this.#squares = new Float64Array(size).fill(DAMPING);
    this.#rate = rate;
  }

  descend(start: number, gradient: Float64Array): void {
    for (let i = 0; i < gradient.length; i++) {
      this.#squares[start + i] += gradient[i] * gradient[i];
      this.values[start + i] -= (this.#rate * gradient[i]) / Math.sqrt(this.#squares[start + i]);
    }
  }
}

function strongestRows(weights: Float64Array, labels: number, from: number, most: number): number[] {
  const strengths = new Float64Array(weights.length / labels);
  for (let at = 0; at < weights.length; at++) strengths[Math.floor(at / labels)] += weights[at] ** 2;
  const rows = [...strengths.keys()].filter((row) => row >= from && strengths[row] > 0);
  return rows.sort((a, b) => strengths[b] - strengths[a]).slice(0, most);
}

/** Maximum likelihood by stochastic gradient descent, regularised by stopping early. It goes on from `base`. */
export function trainCrf(examples: readonly CrfExample[], settings: CrfSettings, base?: CrfData): CrfData {
  const { labels, epochs, learningRate, maxFeatures } = settings;
  const rowOf = new Map(Array.from(base?.features ?? [], (feature, row) => [feature, row]));
  const inherited = rowOf.size;
  const intern = (feature: number): number => rowOf.get(feature) ?? rowOf.set(feature, rowOf.size).size - 1;
  const sequences = examples.map((example) => ({
    rows: example.features.map((features) => features.map(intern)),
    path: example.labels,
  }));
  const weights = new Parameters(rowOf.size * labels, learningRate);
  const transitions = new Parameters((labels + 1) ** 2, 4 * learningRate);
  if (base) {
    weights.values.set(Array.from(base.weights, (weight) => weight * base.unit));
    transitions.values.set(base.transitions);
  }

  const random = seededRandom(1);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { rows, path } of shuffle(sequences, random)) {
      const emissions = emissionsOf(rows, weights.values, labels);
      const { gradient } = chainLoss({ labels, emissions, transitions: transitions.values }, path);
      transitions.descend(0, gradient.transitions);
      for (let at = 0; at < rows.length; at++) {
        if (-gradient.emissions[at * labels + path[at]] < NEGLIGIBLE) continue;
        const slope = gradient.emissions.subarray(at * labels, (at + 1) * labels);
        for (const row of rows[at]) weights.descend(row * labels, slope);
      }
    }
  }

  const kept = [...Array(inherited).keys(), ...strongestRows(weights.values, labels, inherited, maxFeatures)];
  const features = [...rowOf.keys()];
  const unit = weights.values.reduce((top, weight) => Math.max(top, Math.abs(weight)), 0) / 127 || 1;
  const quantised = (at: number): number =>
    weights.values[kept[Math.floor(at / labels)] * labels + (at % labels)] / unit;
  return {
    labels,
    features: Int32Array.from(kept, (row) => features[row]),
    weights: Int8Array.from({ length: kept.length * labels }, (_, at) => Math.round(quantised(at))),
    unit,
    transitions: Float32Array.from(transitions.values),
  };
}
