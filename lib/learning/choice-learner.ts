import { mix } from '../document/hash.ts';
import { type Choice, NO_CLASS, OWN_SALT, type Weights } from './choice.ts';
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
  private readonly table: Float32Array;
  /** The hashes of the current choice's features; `ownStart` says where each candidate's begin. */
  private readonly shared: number[] = [];
  private readonly own: number[] = [];
  private readonly ownStart: number[] = [0];
  private sharedCount: number = 0;
  private readonly squares: Float32Array;
  private readonly settings: ChoiceSettings;
  private readonly random: Random;

  constructor(settings: ChoiceSettings, random: Random) {
    this.settings = settings;
    this.random = random;
    this.table = new Float32Array(2 ** settings.tableBits);
    this.squares = new Float32Array(2 ** settings.tableBits).fill(settings.damping);
  }

  /** Decides, then moves probability towards the right candidates, if there are any. Returns the decision. */
  learn(choice: Choice, isRight: (candidate: number) => boolean): number {
    this.hashFeatures(choice);
    this.dropFeatures();
    const best = this.decide(choice);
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
    const table = new Int8Array(this.table.length);
    this.table.forEach((weight, i) => {
      table[i] = Math.max(-127, Math.min(127, Math.round(weight / QUANTUM)));
    });
    return { table, scale: QUANTUM };
  }

  private hashFeatures(choice: Choice): void {
    const { shared, own, ownStart } = this;
    this.sharedCount = choice.sharedCount;
    for (let i = 0; i < choice.sharedCount; i++) shared[i] = mix(i, choice.shared[i]);
    for (let candidate = 0, at = 0; candidate < choice.size; candidate++) {
      for (let i = 0; i < choice.ownCount(candidate); i++, at++) own[at] = mix(OWN_SALT + i, choice.own[at]);
      ownStart[candidate + 1] = at;
    }
  }

  /** As `Choice.decide`, with the weights that are being learnt. */
  private decide(choice: Choice): number {
    const { table, shared, sharedCount, own, ownStart } = this;
    const mask = table.length - 1;
    let best = 0;
    for (let candidate = 0; candidate < choice.size; candidate++) {
      const coarse = choice.coarseClass(candidate);
      const fine = choice.fineClass(candidate);
      let sum = 0;
      for (let i = 0; i < sharedCount; i++) sum += table[(shared[i] + coarse) & mask];
      if (fine !== NO_CLASS) for (let i = 0; i < sharedCount; i++) sum += table[(shared[i] + fine) & mask];
      for (let i = ownStart[candidate]; i < ownStart[candidate + 1]; i++) sum += table[own[i] & mask];
      choice.scores[candidate] += sum;
      if (choice.scores[candidate] > choice.scores[best]) best = candidate;
    }
    return best;
  }

  private dropFeatures(): void {
    const { dropout } = this.settings;
    if (dropout === 0) return;
    // Drawing the gaps between dropped features takes fewer random numbers than a draw for each.
    const gap = (): number => 1 + Math.floor(Math.log(1 - this.random()) / Math.log(1 - dropout));
    for (let i = this.sharedCount - gap(); i >= 0; i -= gap()) this.shared[i] = this.shared[--this.sharedCount];
  }

  private stepCandidate(choice: Choice, candidate: number, gradient: number): void {
    for (let i = 0; i < this.sharedCount; i++) {
      this.step(this.shared[i] + choice.coarseClass(candidate), gradient);
      if (choice.fineClass(candidate) !== NO_CLASS) this.step(this.shared[i] + choice.fineClass(candidate), gradient);
    }
    for (let i = this.ownStart[candidate]; i < this.ownStart[candidate + 1]; i++) {
      this.step(this.own[i], gradient);
    }
  }

  private step(feature: number, gradient: number): void {
    const at = feature & (this.squares.length - 1);
    this.squares[at] += gradient * gradient;
    this.table[at] += (this.settings.learningRate * gradient) / Math.sqrt(this.squares[at]);
  }
}
