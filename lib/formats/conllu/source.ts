import type { Sentence, SentenceSource } from '../../document/sentence.ts';
import type { Mwe } from './mwe.ts';

export const MWE_COLUMN: string = 'PARSEME:MWE';

/** The columns of a file, and where each one that we know stands: -1 if it is absent. */
export interface Layout {
  readonly names: readonly string[];
  readonly id: number;
  readonly form: number;
  readonly lemma: number;
  readonly upos: number;
  readonly xpos: number;
  readonly feats: number;
  readonly head: number;
  readonly deprel: number;
  readonly misc: number;
  readonly mwe: number;
}

export function createLayout(names: readonly string[]): Layout {
  const known = names.map((name) => name.toUpperCase());
  return {
    names,
    id: known.indexOf('ID'),
    form: known.indexOf('FORM'),
    lemma: known.indexOf('LEMMA'),
    upos: known.indexOf('UPOS'),
    xpos: known.indexOf('XPOS'),
    feats: known.indexOf('FEATS'),
    head: known.indexOf('HEAD'),
    deprel: known.indexOf('DEPREL'),
    misc: known.indexOf('MISC'),
    mwe: known.indexOf(MWE_COLUMN),
  };
}

export const CONLLU_LAYOUT: Layout = createLayout('ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC'.split(' '));
export const CUPT_LAYOUT: Layout = createLayout([...CONLLU_LAYOUT.names, MWE_COLUMN]);

export type Row = readonly string[];

/** A line that is not a word: a comment, or the cells of a range or an empty node. */
export interface OtherLine {
  /** The position of the word that follows it. */
  readonly before: number;
  readonly content: string | Row;
}

export interface ConlluSource extends SentenceSource {
  readonly format: 'conllu';
  readonly layout: Layout;
  /** The cells of each token. */
  readonly rows: readonly Row[];
  readonly otherLines: readonly OtherLine[];
  /** Multiword expressions of every category. */
  readonly mwes: readonly Mwe[];
  /** The tags are not UD's, so the tokens were left without them. */
  readonly foreignTags: boolean;
  /** The same for the tree. */
  readonly foreignTree: boolean;
  /** Comments after the last sentence of the file. */
  readonly closingComments: string[];
}

export function conlluSourceOf(sentence: Sentence): ConlluSource | undefined {
  return sentence.source?.format === 'conllu' ? (sentence.source as ConlluSource) : undefined;
}

/** The value of a cell: undefined if it is `_`, empty, or in a column that the file lacks. */
export function cellOf(row: Row, column: number): string | undefined {
  const cell = column < 0 || column >= row.length ? '_' : row[column];
  return cell === '_' || cell === '' ? undefined : cell;
}

/** What the file had in a named column, such as XPOS: undefined for `_` or no such column. */
export function columnOf(sentence: Sentence, tokenIndex: number, name: string): string | undefined {
  const source = conlluSourceOf(sentence);
  return source && cellOf(source.rows[tokenIndex], source.layout.names.indexOf(name));
}
