import { Pos } from '../document/tag.ts';
import { lookUp } from '../learning/hash-index.ts';
import { VECTOR_UNIT, type WordVectors } from '../learning/word-vectors.ts';
import { type Context, NOT_CONTENT, type Place } from './context.ts';
import { MAX_WINDOW } from './features.ts';

/** The topic of the wide window, the content words just before, and those just after. Each block has its own weights. */
export const BLOCKS: number = 3;

const NEIGHBOUR_REACH = 5;
/** What is left of a neighbour's weight behind a content word, behind punctuation, and behind any other word. */
const DECAY = { content: 0.5, punctuation: 0.4, other: 0.85 };
/** A word this far away counts half as much for the topic. */
const TOPIC_HALF = 6;
/** The word of this rank in frequency counts half as much as a rare one. */
const COMMON_RANK = 100;
/** Keeps the sum of a few weak vectors from being stretched to full length. */
const SHORT_SUM = 0.3;
const CAPACITY = 2 * MAX_WINDOW + 2 * NEIGHBOUR_REACH;

/** Weighted sums of the word vectors round one word; reused, so that finding them allocates nothing. */
export class VectorFeatures {
  /** The blocks, one after the other. */
  readonly values: Float32Array;
  /** The terms of the sums: each one's block, its token's offset from the word, its vector and its weight. */
  readonly blocks: Uint8Array = new Uint8Array(CAPACITY);
  readonly offsets: Int16Array = new Int16Array(CAPACITY);
  readonly rows: Int32Array = new Int32Array(CAPACITY);
  readonly weights: Float32Array = new Float32Array(CAPACITY);
  count: number = 0;
  readonly vectors: WordVectors;

  constructor(vectors: WordVectors) {
    this.vectors = vectors;
    this.values = new Float32Array(BLOCKS * vectors.dimensions);
  }

  extract(context: Context, { position, sentence, document }: Place, window: number): void {
    this.count = 0;
    const { contentHashes, first } = context;
    const own = contentHashes[position - first];
    const end = Math.min(document.end, position + window + 1);
    for (let at = Math.max(document.start, position - window); at < end; at++) {
      const hash = contentHashes[at - first];
      if (hash !== NOT_CONTENT && hash !== own)
        this.addTerm(0, hash, at - position, 1 / (1 + Math.abs(at - position) / TOPIC_HALF));
    }
    this.sumBlock(0, 0);
    for (let block = 1, side = -1; block < BLOCKS; block++, side += 2) {
      const start = this.count;
      let weight = 1;
      for (let distance = 1; distance <= NEIGHBOUR_REACH; distance++) {
        const at = position + side * distance;
        if (at < sentence.start || at >= sentence.end) break;
        const hash = contentHashes[at - first];
        if (hash !== NOT_CONTENT) {
          this.addTerm(block, hash, at - position, weight);
          weight *= DECAY.content;
        } else weight *= context.tokenAt(at).tag.pos === Pos.PUNCT ? DECAY.punctuation : DECAY.other;
      }
      this.sumBlock(block, start);
    }
  }

  private addTerm(block: number, hash: number, offset: number, weight: number): void {
    const row = lookUp(this.vectors.index, hash);
    if (row < 0) return;
    this.blocks[this.count] = block;
    this.offsets[this.count] = offset;
    this.rows[this.count] = row;
    this.weights[this.count++] = (weight * VECTOR_UNIT * (row + 1)) / (row + 1 + COMMON_RANK);
  }

  /** Sums the terms from `start` on, and scales the sum and their weights so that it is nearly of length one. */
  private sumBlock(block: number, start: number): void {
    const { values, weights, rows, count } = this;
    const { dimensions, values: table } = this.vectors;
    const from = block * dimensions;
    // Four dimensions at a time stay in registers, and the reads of all the terms overlap.
    for (let i = 0; i < dimensions; i += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let term = start; term < count; term++) {
        const weight = weights[term];
        const at = rows[term] * dimensions + i;
        a += weight * table[at];
        b += weight * table[at + 1];
        c += weight * table[at + 2];
        d += weight * table[at + 3];
      }
      values[from + i] = a;
      values[from + i + 1] = b;
      values[from + i + 2] = c;
      values[from + i + 3] = d;
    }
    let squares = SHORT_SUM;
    for (let i = from; i < from + dimensions; i++) squares += values[i] * values[i];
    const scale = 1 / Math.sqrt(squares);
    for (let i = from; i < from + dimensions; i++) values[i] *= scale;
    for (let term = start; term < count; term++) weights[term] *= scale;
  }
}
