import type { Sentence } from '../document/sentence.ts';
import type { ColumnScanner, Dialect, LineKind } from './columns/dialect.ts';
import { readColumns } from './columns/read.ts';
import { createColumnLayout } from './columns/source.ts';
import { isBlank, type LineReaderOptions, splitCells, withoutBom } from './scanner.ts';

export class EmtsvScanner implements ColumnScanner {
  kind: LineKind = 'other';
  header: string | undefined;
  private hasWords = false;
  private ended = false;

  constructor(header?: string) {
    this.header = header;
  }

  get isWord(): boolean {
    return this.kind === 'word';
  }

  cutsBefore(line: string): boolean {
    if (isBlank(line)) {
      this.kind = 'other';
      this.ended = this.hasWords;
      return false;
    }
    this.kind = this.kindOf(withoutBom(line));
    const cuts = this.ended || (this.hasWords && this.kind !== 'word' && this.kind !== 'other');
    if (cuts) this.ended = this.hasWords = false;
    if (this.kind === 'word') this.hasWords = true;
    return cuts;
  }

  private isComment(line: string): boolean {
    return line.startsWith('# ') || (!line.includes('\t') && this.header?.includes('\t') !== false);
  }

  private kindOf(line: string): LineKind {
    if (line.charCodeAt(0) === 0x23 && this.isComment(line)) {
      return /^# *newdoc\b/.test(line) ? 'document' : /^# *newpar\b/.test(line) ? 'paragraph' : 'other';
    }
    // Files that were joined repeat their header. With one column it cannot be told from a word.
    if (this.header !== undefined) return line === this.header && line.includes('\t') ? 'header' : 'word';
    this.header = line;
    return 'header';
  }
}

function namesOf(header: string, error: (cause: string) => Error): string[] {
  const names = splitCells(header);
  if (createColumnLayout(names).form >= 0) return names;
  throw error(
    'the header names no "form" column. Start with the names of the columns, unquoted and between tabs, or use --from vertical.',
  );
}

export function readEmtsv(chunks: AsyncIterable<string>, options: LineReaderOptions): AsyncGenerator<Sentence[]> {
  const dialect: Dialect = {
    format: 'emtsv',
    scanner: new EmtsvScanner(options.header),
    howToEndSentences: 'Put a blank line after each sentence.',
    howToMendWidth: 'Give each word a cell for each name in the header, between tabs.',
    allowsShortRows: false,
    namesOf,
    hasSpaceAfter: (row, { wsafter }) => wsafter < 0 || (row[wsafter] !== '""' && row[wsafter] !== ''),
  };
  return readColumns(chunks, dialect, options);
}
