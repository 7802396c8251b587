import { hashLexeme } from '../document/token.ts';
import { buildIndex, type HashIndex } from './hash-index.ts';
import { type ModelKind, packStrings } from './model-file.ts';

export const VECTORS_MODEL: ModelKind = { name: 'vectors', version: 1 };

/** What one unit of a stored vector is worth. */
export const VECTOR_UNIT: number = 1 / 300;

/** Vectors of length one, a byte a dimension, most frequent word first. */
export interface VectorData {
  /** A multiple of four. */
  readonly dimensions: number;
  /** From a word's hash to its row. */
  readonly index: HashIndex;
  readonly values: Int8Array;
  /** Packed strings, for explanations. */
  readonly words: Uint8Array;
}

export interface WordVectors extends VectorData {
  readonly version: string;
}

export const NO_VECTORS: WordVectors = { ...packVectors([], [], 0), version: 'none' };

/** Centres the rows, since what all words share says nothing about any of them, and scales each to length one. */
export function packVectors(
  words: readonly string[],
  rows: readonly ArrayLike<number>[],
  dimensions: number,
): VectorData {
  const unit = (row: ArrayLike<number>): Float64Array => {
    const values = Float64Array.from(row).subarray(0, dimensions);
    const length = Math.hypot(...values) || 1;
    return values.map((value) => value / length);
  };
  const units = rows.map(unit);
  const mean = new Float64Array(dimensions);
  for (const row of units) for (let i = 0; i < dimensions; i++) mean[i] += row[i] / units.length;
  const values = new Int8Array(rows.length * dimensions);
  units.forEach((row, at) => {
    const centred = unit(row.map((value, i) => value - mean[i]));
    values.set(
      centred.map((value) => Math.max(-127, Math.min(127, Math.round(value / VECTOR_UNIT)))),
      at * dimensions,
    );
  });
  const index = buildIndex(new Map(words.map((word, row) => [hashLexeme(word), row] as const).reverse()));
  return { dimensions, index, values, words: packStrings(words) };
}
