import { LimitError } from '../../document/errors.ts';
import type { Piece } from './files.ts';

export const MIN_PART_BYTES: number = 5 * 2 ** 20;
export const MAX_PART_BYTES: number = 5 * 2 ** 30;
const MAX_UPLOAD_PARTS = 10_000;

export interface Span {
  readonly key: string;
  readonly start: number;
  /** Exclusive. */
  readonly end: number;
}

/**
 * The parts of a multipart upload that joins the pieces. A part of one span can be copied within S3, and one of
 * several, which is under 10 MB, is read and uploaded.
 */
export function uploadParts(pieces: readonly Piece[]): Span[][] {
  const parts: Span[][] = [];
  let lacking = 0;
  for (const { key, size } of pieces) {
    for (let start = 0; start < size; ) {
      if (lacking <= 0) parts.push([]);
      const wanted = lacking > 0 ? lacking : MAX_PART_BYTES - MIN_PART_BYTES;
      const end = size - start < wanted + MIN_PART_BYTES ? size : start + wanted;
      parts[parts.length - 1].push({ key, start, end });
      lacking = (lacking > 0 ? lacking : MIN_PART_BYTES) - (end - start);
      start = end;
    }
  }
  if (parts.length <= MAX_UPLOAD_PARTS) return parts;
  throw new LimitError(`The result needs more than ${MAX_UPLOAD_PARTS} parts. Split the corpus into several files.`);
}
