import { mix } from '../document/hash.ts';
import type { Random } from './random.ts';
import { HIDDEN_UNITS, type ThreeWayInput, type ThreeWayWeights, ZERO } from './three-way.ts';

const LINEAR = { damping: 0.3, dropout: 0.2, quantum: 1 / 50 };
const EMBEDDING = { rate: 0.035, damping: 0.05, dropout: 0.05, spread: 0.1, quantum: 1 / 80 };
const OUTPUT = { rate: 0.008, damping: 1, spread: 0.6 };
/** The embeddings have this many times fewer rows than the linear part. */
const ROWS_PER_EMBEDDING = 32;
const NEGLIGIBLE = 1e-4;

const CLASSES = 3;
/** A row is its weights, then the sum of their squared gradients. */
const LINEAR_ROW = CLASSES + 1;
const EMBEDDING_ROW = HIDDEN_UNITS + 1;

/** Softmax loss, AdaGrad steps, dropout. */
export class ThreeWayLearner {
  private readonly linear: Float32Array;
  private readonly embeddings: Float32Array;
  private readonly output: Float32Array;
  private readonly outputSquares: Float32Array = new Float32Array(CLASSES * HIDDEN_UNITS).fill(OUTPUT.damping);
  private readonly hidden: Float32Array = new Float32Array(HIDDEN_UNITS);
  private readonly linearRows: number[] = [];
  private readonly embeddingRows: number[] = [];
  private readonly linearRate: number;
  private readonly random: Random;

  constructor(tableBits: number, linearRate: number, random: Random) {
    this.linearRate = linearRate;
    this.random = random;
    this.linear = new Float32Array(LINEAR_ROW * 2 ** tableBits);
    this.embeddings = new Float32Array((EMBEDDING_ROW * 2 ** tableBits) / ROWS_PER_EMBEDDING).map((_, at) =>
      at % EMBEDDING_ROW === HIDDEN_UNITS ? 0 : (random() - 0.5) * EMBEDDING.spread,
    );
    this.output = new Float32Array(CLASSES * HIDDEN_UNITS).map(() => (random() - 0.5) * OUTPUT.spread);
  }

  /** Scores the features that dropout leaves, and remembers them for `learn`. */
  score({ conjunctions, singles }: ThreeWayInput, scores: Float64Array): void {
    const { linear, embeddings, hidden, output } = this;
    this.findRows(conjunctions, LINEAR.dropout, linear.length, LINEAR_ROW, this.linearRows);
    this.findRows(singles, EMBEDDING.dropout, embeddings.length, EMBEDDING_ROW, this.embeddingRows);
    scores.fill(0);
    hidden.fill(0);
    for (const row of this.linearRows)
      for (let label = 0; label < CLASSES; label++) scores[label] += linear[row + label];
    for (const row of this.embeddingRows)
      for (let unit = 0; unit < HIDDEN_UNITS; unit++) hidden[unit] += embeddings[row + unit];
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      if (hidden[unit] <= 0) continue;
      for (let label = 0; label < CLASSES; label++) scores[label] += hidden[unit] * output[CLASSES * unit + label];
    }
  }

  /** `gradient` is what each class's probability should be, less what it was. */
  learn(gradient: Float64Array): void {
    const { linear, embeddings, hidden, output, outputSquares } = this;
    const size = (gradient[0] ** 2 + gradient[1] ** 2 + gradient[2] ** 2) / 2;
    if (size < NEGLIGIBLE) return;
    for (const row of this.linearRows) {
      linear[row + CLASSES] += size;
      const step = this.linearRate / Math.sqrt(linear[row + CLASSES] + LINEAR.damping);
      for (let label = 0; label < CLASSES; label++) linear[row + label] += step * gradient[label];
    }
    // Each unit's activation gives way to its gradient.
    let hiddenSize = 0;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      const activation = hidden[unit];
      hidden[unit] = 0;
      for (let label = 0, at = CLASSES * unit; label < CLASSES && activation > 0; label++, at++) {
        hidden[unit] += gradient[label] * output[at];
        outputSquares[at] += (gradient[label] * activation) ** 2;
        output[at] += (OUTPUT.rate * gradient[label] * activation) / Math.sqrt(outputSquares[at]);
      }
      hiddenSize += hidden[unit] ** 2 / HIDDEN_UNITS;
    }
    for (const row of this.embeddingRows) {
      embeddings[row + HIDDEN_UNITS] += hiddenSize;
      const step = EMBEDDING.rate / Math.sqrt(embeddings[row + HIDDEN_UNITS] + EMBEDDING.damping);
      for (let unit = 0; unit < HIDDEN_UNITS; unit++) embeddings[row + unit] += step * hidden[unit];
    }
  }

  finish(): ThreeWayWeights {
    const { linear, embeddings, output } = this;
    const byte = (steps: number): number => Math.max(0, Math.min(255, ZERO + Math.round(steps)));
    const linearByte = (row: number, label: number): number =>
      byte(((linear[row + label] - linear[row]) * (1 - LINEAR.dropout)) / LINEAR.quantum);
    const bytes = new Uint8Array((embeddings.length / EMBEDDING_ROW) * HIDDEN_UNITS).map((_, at) => {
      const row = Math.floor(at / HIDDEN_UNITS) * EMBEDDING_ROW;
      // A row that never learnt still holds its random start.
      return embeddings[row + HIDDEN_UNITS] > 0
        ? byte(embeddings[row + (at % HIDDEN_UNITS)] / EMBEDDING.quantum)
        : ZERO;
    });
    const scale = (EMBEDDING.quantum * (1 - EMBEDDING.dropout)) / LINEAR.quantum;
    return {
      linear: new Uint16Array(linear.length / LINEAR_ROW).map(
        (_, at) => linearByte(LINEAR_ROW * at, 1) | (linearByte(LINEAR_ROW * at, 2) << 8),
      ),
      embeddings: new Int32Array(bytes.buffer),
      output: new Float32Array(2 * HIDDEN_UNITS).map((_, at) => {
        const first = CLASSES * (at >> 1);
        return scale * (output[first + 1 + (at & 1)] - output[first]);
      }),
    };
  }

  private findRows(values: Int32Array, dropout: number, tableLength: number, rowLength: number, rows: number[]): void {
    const noise = (this.random() * 2 ** 32) | 0;
    const mask = tableLength / rowLength - 1;
    let count = 0;
    for (let i = 0; i < values.length; i++) {
      if ((mix(noise, i) & 255) >= 256 * dropout) rows[count++] = rowLength * (mix(i, values[i]) & mask);
    }
    rows.length = count;
  }
}
