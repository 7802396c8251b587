import { type Choice, NO_CLASS, type Weights } from './choice.ts';
import type { Random } from './random.ts';

export interface ChoiceSettings {
  readonly tableBits: number;
  readonly learningRate: number;
  /** Added to each weight's squared gradients, which keeps the first steps of a rare feature small. */
  readonly damping: number;
  /** The share of shared features hidden from each example. */
  readonly dropout: number;
}

const NEGLIGIBLE_GRADIENT = 0.002;
const QUANTUM = 1 / 40;

/** Learns the weights of a Choice: softmax loss, AdaGrad steps. */
export class ChoiceLearner {
  private readonly weights: Weights & { table: Float32Array };
  private readonly squares: Float32Array;
  private readonly settings: ChoiceSettings;
  private readonly random: Random;

  constructor(settings: ChoiceSettings, random: Random) {
    this.settings = settings;
    this.random = random;
    this.weights = { table: new Float32Array(2 ** settings.tableBits), scale: 1 };
    this.squares = new Float32Array(2 ** settings.tableBits).fill(settings.damping);
  }

  /** Decides, then moves probability towards the right candidates, if there are any. Returns the decision. */
  learn(choice: Choice, isRight: (candidate: number) => boolean): number {
    this.dropFeatures(choice);
    const best = choice.decide(this.weights);
    choice.normalise(best);
    let rightMass = 0;
    for (let i = 0; i < choice.size; i++) if (isRight(i)) rightMass += choice.scores[i];
    if (rightMass === 0) return best;
    for (let i = 0; i < choice.size; i++) {
      const gradient = (isRight(i) ? choice.scores[i] / rightMass : 0) - choice.scores[i];
      if (Math.abs(gradient) > NEGLIGIBLE_GRADIENT) this.stepCandidate(choice, i, gradient);
    }
    return best;
  }

  /** The weights, a byte each. */
  finish(): Weights {
    const table = new Int8Array(this.weights.table.length);
    this.weights.table.forEach((weight, i) => {
      table[i] = Math.max(-127, Math.min(127, Math.round(weight / QUANTUM)));
    });
    return { table, scale: QUANTUM };
  }

  private dropFeatures(choice: Choice): void {
    const { dropout } = this.settings;
    if (dropout === 0) return;
    // Drawing the gaps between dropped features takes fewer random numbers than a draw for each.
    const gap = (): number => 1 + Math.floor(Math.log(1 - this.random()) / Math.log(1 - dropout));
    for (let i = choice.sharedCount - gap(); i >= 0; i -= gap()) choice.shared[i] = choice.shared[--choice.sharedCount];
  }

  private stepCandidate(choice: Choice, candidate: number, gradient: number): void {
    for (let i = 0; i < choice.sharedCount; i++) {
      this.step(choice.shared[i] + choice.coarse[candidate], gradient);
      if (choice.fine[candidate] !== NO_CLASS) this.step(choice.shared[i] + choice.fine[candidate], gradient);
    }
    for (let i = choice.ownStart[candidate]; i < choice.ownStart[candidate + 1]; i++) {
      this.step(choice.own[i], gradient);
    }
  }

  private step(feature: number, gradient: number): void {
    const at = feature & (this.squares.length - 1);
    this.squares[at] += gradient * gradient;
    this.weights.table[at] += (this.settings.learningRate * gradient) / Math.sqrt(this.squares[at]);
  }
}
