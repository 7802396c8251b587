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

export function isBlank(line: string): boolean {
  const first = line.charCodeAt(0);
  return !(first > 0x20 && first < 0x7f) && line.trim() === '';
}

export function withoutBom(line: string): string {
  return line.charCodeAt(0) === 0xfeff ? line.slice(1) : line;
}

/** Quicker than `split`, which leaves compiled code for every line. */
export function splitCells(line: string): string[] {
  const cells: string[] = [];
  let start = 0;
  for (let tab = line.indexOf('\t'); tab >= 0; tab = line.indexOf('\t', start)) {
    cells.push(line.slice(start, tab));
    start = tab + 1;
  }
  cells.push(line.slice(start));
  return cells;
}
