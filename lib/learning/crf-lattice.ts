/**
 * The scores of one sequence under a linear-chain CRF. `emissions` has a row for each position. `transitions` has a
 * row and a column for each label, and a last one for the edge of the sequence.
 */
export interface ChainScores {
  readonly labels: number;
  readonly emissions: Float64Array;
  readonly transitions: Float64Array;
}

/** Forward-backward, rescaled at each position so that a sequence of any length stays within range. */
export class Lattice {
  readonly logPartition: number;
  readonly #labels: number;
  readonly #length: number;
  readonly #steps: Float64Array;
  /** Exponentiated emissions, divided by their position's scale. */
  readonly #nodes: Float64Array;
  readonly #forward: Float64Array;
  readonly #backward: Float64Array;

  constructor({ labels, emissions, transitions }: ChainScores) {
    const length = emissions.length / labels;
    const width = labels + 1;
    const steps = transitions.map(Math.exp);
    const nodes = new Float64Array(emissions.length);
    const forward = new Float64Array(emissions.length);
    const backward = new Float64Array(emissions.length);
    let logPartition = 0;
    for (let row = 0; row < emissions.length; row += labels) {
      let top = Number.NEGATIVE_INFINITY;
      for (let label = 0; label < labels; label++) top = Math.max(top, emissions[row + label]);
      let scale = 0;
      for (let label = 0; label < labels; label++) {
        let into = row === 0 ? steps[labels * width + label] : 0;
        if (row > 0)
          for (let from = 0; from < labels; from++) into += forward[row - labels + from] * steps[from * width + label];
        nodes[row + label] = Math.exp(emissions[row + label] - top);
        forward[row + label] = into * nodes[row + label];
        scale += forward[row + label];
      }
      for (let at = row; at < row + labels; at++) {
        forward[at] /= scale;
        nodes[at] /= scale;
      }
      logPartition += top + Math.log(scale);
    }
    if (length > 0) {
      const last = emissions.length - labels;
      let closing = 0;
      for (let label = 0; label < labels; label++) closing += forward[last + label] * steps[label * width + labels];
      for (let label = 0; label < labels; label++) backward[last + label] = steps[label * width + labels] / closing;
      logPartition += Math.log(closing);
    }
    for (let row = emissions.length - labels; row > 0; row -= labels) {
      for (let from = 0; from < labels; from++) {
        let onward = 0;
        for (let to = 0; to < labels; to++) onward += steps[from * width + to] * nodes[row + to] * backward[row + to];
        backward[row - labels + from] = onward;
      }
    }
    this.logPartition = logPartition;
    this.#labels = labels;
    this.#length = length;
    this.#steps = steps;
    this.#nodes = nodes;
    this.#forward = forward;
    this.#backward = backward;
  }

  marginal(at: number, label: number): number {
    return this.#forward[at * this.#labels + label] * this.#backward[at * this.#labels + label];
  }

  /** The probability that the labels from `start` on are `run`, whatever the others are. */
  probabilityOf(start: number, run: ArrayLike<number>): number {
    const labels = this.#labels;
    let probability = this.#forward[start * labels + run[0]];
    for (let i = 1; i < run.length; i++) {
      probability *= this.#steps[run[i - 1] * (labels + 1) + run[i]] * this.#nodes[(start + i) * labels + run[i]];
    }
    return Math.min(1, probability * this.#backward[(start + run.length - 1) * labels + run[run.length - 1]]);
  }

  /** How often each transition is expected to be taken. */
  expectedTransitions(): Float64Array {
    const labels = this.#labels;
    const width = labels + 1;
    const counts = new Float64Array(width * width);
    for (let label = 0; label < labels && this.#length > 0; label++) {
      counts[labels * width + label] = this.marginal(0, label);
      counts[label * width + labels] = this.marginal(this.#length - 1, label);
    }
    for (let row = labels; row < this.#nodes.length; row += labels) {
      for (let to = 0; to < labels; to++) {
        const onward = this.#nodes[row + to] * this.#backward[row + to];
        for (let from = 0; from < labels; from++) {
          counts[from * width + to] += this.#forward[row - labels + from] * this.#steps[from * width + to] * onward;
        }
      }
    }
    return counts;
  }
}

/** The labels with the highest score (Viterbi). */
export function bestPath({ labels, emissions, transitions }: ChainScores): Uint8Array {
  const length = emissions.length / labels;
  const width = labels + 1;
  const best = Float64Array.from(emissions);
  const bestBefore = (at: number, to: number): number => {
    const row = (at - 1) * labels;
    let top = 0;
    for (let from = 1; from < labels; from++) {
      if (best[row + from] + transitions[from * width + to] > best[row + top] + transitions[top * width + to])
        top = from;
    }
    return top;
  };
  for (let at = 0; at < length; at++) {
    for (let to = 0; to < labels; to++) {
      const from = at === 0 ? labels : bestBefore(at, to);
      best[at * labels + to] += transitions[from * width + to] + (at === 0 ? 0 : best[(at - 1) * labels + from]);
    }
  }
  const path = new Uint8Array(length);
  for (let at = length, next = labels; at > 0; at--) {
    next = bestBefore(at, next);
    path[at - 1] = next;
  }
  return path;
}
