import type { Token } from '../../document/token.ts';
import type { Row } from '../conllu/source.ts';
import type { LineScanner } from '../scanner.ts';
import type { ColumnFormat, ColumnLayout } from './source.ts';

export type LineKind = 'word' | 'header' | 'document' | 'paragraph' | 'glue' | 'other';

export interface ColumnScanner extends LineScanner {
  /** What the latest line was. */
  readonly kind: LineKind;
}

/** How vertical and emtsv differ when they are read. */
export interface Dialect {
  readonly format: ColumnFormat;
  readonly scanner: ColumnScanner;
  /** The remedy for a sentence that is too long. */
  readonly howToEndSentences: string;
  /** The remedy for a line of another width. */
  readonly howToMendWidth: string;
  /** A word may leave out its last cells. */
  readonly allowsShortRows: boolean;
  /** The names of the columns, given the scanner's header. */
  namesOf(header: string, error: (cause: string) => Error): string[];
  /** Turns a word's cells into plain values, in place. */
  decode?(cells: string[], layout: ColumnLayout): void;
  hasSpaceAfter(row: Row, layout: ColumnLayout): Token['spaceAfter'];
}
