// Sentences that came from a CoNLL-U file: all that the analysis did not change is written as it was read.

import type { Sentence } from '../../document/sentence.ts';
import type { Token } from '../../document/token.ts';
import type { ByteSink } from '../byte-sink.ts';
import type { TreeOptions } from '../writer.ts';
import { formatProbability, senseInMisc, withMiscValue } from './misc.ts';
import { formatMwes, holdsSameLvcs, lvcsAmong } from './mwe.ts';
import { mweCodeOf } from './sentence.ts';
import { type ConlluSource, cellOf, createLayout, type Layout, MWE_COLUMN, type Row } from './source.ts';
import { formatHead } from './write-plain.ts';

const TAB = 0x09;
const LINE_FEED = 0x0a;
const EMPTY = 0x5f;

/** How the columns of an input become those of the output. */
export interface Conversion {
  readonly from: Layout;
  readonly to: Layout;
  /** For each column of the output, its place in the input, or -1. */
  readonly origins: readonly number[];
  /** Whether a predicted tree takes the place of one that is not UD's. */
  readonly replacesTrees: boolean;
}

/** The input's columns keep their order, and those that the analysis needs are added. */
export function planConversion(
  from: Layout,
  cupt: boolean,
  { trees = false, replacesTrees = false }: TreeOptions = {},
): Conversion {
  const missing = (name: string, column: number): string[] => (column < 0 ? [name] : []);
  const names = [
    ...(cupt || trees ? missing('ID', from.id) : []),
    ...from.names.filter((_, column) => cupt || column !== from.mwe),
    ...missing('LEMMA', from.lemma),
    ...missing('UPOS', from.upos),
    ...missing('FEATS', from.feats),
    ...(trees ? [...missing('HEAD', from.head), ...missing('DEPREL', from.deprel)] : []),
    ...missing('MISC', from.misc),
    ...(cupt ? missing(MWE_COLUMN, from.mwe) : []),
  ];
  return { from, to: createLayout(names), origins: names.map((name) => from.names.indexOf(name)), replacesTrees };
}

function convertRow(row: Row, conversion: Conversion): string[] {
  return conversion.origins.map((column) => cellOf(row, column) ?? '_');
}

export function codesOf(
  { lvcs }: Sentence,
  { rows, layout, mwes }: Pick<ConlluSource, 'rows' | 'layout' | 'mwes'>,
): (string | undefined)[] {
  if (lvcs && lvcs.length + mwes.length > 0 && !holdsSameLvcs(mwes, lvcs)) {
    const codes = formatMwes(lvcs, mwes);
    return rows.map((_, position) => codes[position] ?? '*');
  }
  const keepsUnannotated = !lvcs || (layout.mwe >= 0 && lvcsAmong(mwes).length > 0);
  return rows.map((row) => mweCodeOf(row, layout) ?? (keepsUnannotated ? undefined : '*'));
}

function updateMisc(given: string | undefined, { lexeme, sense }: Token, code: string | undefined): string {
  const isPlain = given === undefined || given === 'SpaceAfter=No';
  if (isPlain && lexeme === undefined && sense === undefined && (code ?? '*') === '*') return given ?? '_';
  let misc = withMiscValue(given ?? '', 'Lexeme', lexeme);
  const read = senseInMisc(given);
  // A label that the file gave gets no probability, so that it can be told from a prediction.
  if (read?.id !== sense?.id || read?.probability !== sense?.probability) {
    misc = withMiscValue(misc, 'Sense', sense?.id);
    misc = withMiscValue(misc, 'SenseProb', sense && formatProbability(sense.probability));
  }
  return withMiscValue(misc, 'Lvc', code === '*' ? undefined : code) || '_';
}

function setCell(cells: string[], column: number, value: string | undefined): void {
  if (column >= 0 && value !== undefined) cells[column] = value || '_';
}

function writeCells(sink: ByteSink, cells: Row): void {
  for (let i = 0; i < cells.length; i++) {
    const terminator = i === cells.length - 1 ? LINE_FEED : TAB;
    if (cells[i] === '_') sink.character(EMPTY, terminator);
    else sink.text(cells[i], terminator);
  }
}

export function writeKeptSentence(
  sink: ByteSink,
  sentence: Sentence,
  source: ConlluSource,
  conversion: Conversion,
): void {
  const { from, to } = conversion;
  const { rows, otherLines } = source;
  const codes = codesOf(sentence, source);
  let other = 0;
  for (let position = 0; position <= rows.length; position++) {
    for (; other < otherLines.length && otherLines[other].before === position; other++) {
      const { content } = otherLines[other];
      writeCells(sink, typeof content === 'string' ? [content] : convertRow(content, conversion));
    }
    if (position === rows.length) break;
    const token = sentence.tokens[position];
    const cells = convertRow(rows[position], conversion);
    if (from.id < 0) setCell(cells, to.id, `${position + 1}`);
    if (source.foreignTags && token.upos && cellOf(cells, to.xpos) === undefined)
      setCell(cells, to.xpos, cells[to.upos]);
    setCell(cells, to.lemma, token.lemma);
    setCell(cells, to.upos, token.upos);
    setCell(cells, to.feats, token.feats);
    if (!source.foreignTree || conversion.replacesTrees) {
      setCell(cells, to.head, formatHead(token.head));
      setCell(cells, to.deprel, token.deprel);
    }
    setCell(cells, to.mwe, codes[position]);
    cells[to.misc] = updateMisc(cellOf(cells, to.misc), token, to.mwe < 0 ? codes[position] : undefined);
    writeCells(sink, cells);
  }
  sink.text('\n');
  for (const comment of source.closingComments) sink.text(comment, LINE_FEED);
}
