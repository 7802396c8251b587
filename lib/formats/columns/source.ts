// What vertical and emtsv share: a word on each line, its cells between tabs, and our findings in columns of their own.

import type { Sentence, SentenceSource } from '../../document/sentence.ts';
import type { Analysis } from '../conllu/sentence.ts';
import { createLayout, type Layout, MWE_COLUMN, type Row } from '../conllu/source.ts';

export type ColumnFormat = 'vertical' | 'emtsv';

export const FINDINGS: readonly string[] = ['lexeme', 'sense', 'sense_prob', 'lvc'];

/** The CoNLL-U column that each name stands for. */
const MEANINGS: ReadonlyMap<string, string> = new Map([
  ['word', 'form'],
  ['token', 'form'],
  ['upostag', 'upos'],
  ['xpostag', 'xpos'],
  ['msd', 'xpos'],
  ['lvc', MWE_COLUMN],
]);

export interface ColumnLayout extends Layout {
  /** The header of the output. */
  readonly header: string;
  readonly wsafter: number;
  /** Where each of FINDINGS is written: past the input's columns if it lacks them. */
  readonly findings: readonly number[];
  /** The findings that the input lacks. */
  readonly added: readonly string[];
}

export function createColumnLayout(given: readonly string[]): ColumnLayout {
  const lower = given.map((name) => name.trim().toLowerCase());
  const names = lower.map((name) => MEANINGS.get(name) ?? name);
  // These may hold any tag set. The reader uses them only where they prove to be UD's.
  const tag = names.findIndex((name) => name === 'tag' || name === 'pos');
  if (tag >= 0) names[tag] = names.includes('upos') ? 'xpos' : 'upos';
  const added = FINDINGS.filter((name) => !lower.includes(name));
  const all = [...lower, ...added];
  return {
    ...createLayout(names),
    misc: -1,
    header: [...given, ...added].join('\t'),
    wsafter: names.indexOf('wsafter'),
    findings: FINDINGS.map((name) => all.indexOf(name)),
    added,
  };
}

export interface KeptLine {
  /** The position of the word that follows it. */
  readonly before: number;
  /** The line as given, with the CR of a CRLF. */
  readonly content: string;
  readonly isHeader: boolean;
}

export interface ColumnSource extends SentenceSource, Analysis {
  readonly format: ColumnFormat;
  readonly file: string;
  readonly layout: ColumnLayout;
  /** The line of each token as given, with the CR of a CRLF, and filled up to the file's width. */
  readonly lines: readonly string[];
  readonly rows: readonly Row[];
  /** Tags, comments, headers and blank lines. */
  readonly otherLines: KeptLine[];
}

export function columnSourceOf({ source }: Sentence): ColumnSource | undefined {
  return source?.format === 'vertical' || source?.format === 'emtsv' ? (source as ColumnSource) : undefined;
}
