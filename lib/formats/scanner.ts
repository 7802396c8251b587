import { charCodeAt } from '../document/hash.ts';

export interface LineReaderOptions {
  /** The name that messages use. */
  readonly file: string;
  readonly warn?: (message: string) => void;
  /** For vertical: the names of the columns, in order. */
  readonly columns?: readonly string[];
  /** For a part of a file: the number of its first line. */
  readonly firstLine?: number;
  /** For a part of a file: its scanner's `header` at the cut. It is not counted as a line, nor written again. */
  readonly header?: string;
  /** For a part of a file: where it starts in the text that the tokens spell. At 0 a document starts. */
  readonly offset?: number;
}

/** Finds, without parsing, where a file may be cut so that each part reads as it would within the whole. */
export interface LineScanner {
  /** Call it with every line in order, without its line break. True if a reader may start afresh at this line. */
  cutsBefore(line: string): boolean;
  /** Whether the latest line was a word. */
  readonly isWord: boolean;
  /** The earlier line that a reader needs if it starts at a cut. */
  readonly header: string | undefined;
}

const { indexOf, slice } = String.prototype;

export function isBlank(line: string): boolean {
  const first = line === '' ? 0 : charCodeAt.call(line, 0);
  return !(first > 0x20 && first < 0x7f) && line.trim() === '';
}

export function withoutBom(line: string): string {
  return line.charCodeAt(0) === 0xfeff ? line.slice(1) : line;
}

/** Quicker than `split`, which leaves compiled code for every line. `width` is the number of cells to expect. */
export function splitCells(line: string, width: number = 1): string[] {
  const cells = new Array<string>(width);
  let count = 0;
  let start = 0;
  for (let tab = indexOf.call(line, '\t'); tab >= 0; tab = indexOf.call(line, '\t', start)) {
    cells[count++] = slice.call(line, start, tab);
    start = tab + 1;
  }
  cells[count++] = slice.call(line, start);
  if (count < width) cells.length = count;
  return cells;
}

/** The value of a cell of digits, else NaN. */
export function wholeNumberIn(cell: string): number {
  let value = cell === '' ? Number.NaN : 0;
  for (let i = 0; i < cell.length; i++) {
    const digit = charCodeAt.call(cell, i) - 0x30;
    if (digit < 0 || digit > 9) return Number.NaN;
    value = 10 * value + digit;
  }
  return value;
}
