import { errorAtLine } from '../../document/errors.ts';
import { createSentence, type Sentence } from '../../document/sentence.ts';
import { posNumber } from '../../document/tag.ts';
import { createToken, type Token } from '../../document/token.ts';
import { miscValue, senseInMisc } from './misc.ts';
import { lvcsAmong, type Mwe, parseMwes } from './mwe.ts';
import { type ConlluSource, cellOf, type Layout, type OtherLine, type Row } from './source.ts';
import { hasForeignTree, readHeads, refuseCycle } from './tree.ts';

/** The lines of one sentence. */
export interface Block {
  readonly rows: Row[];
  /** The line number of each row. */
  readonly lineNumbers: number[];
  readonly otherLines: OtherLine[];
}

/** The MWE column, or else `Lvc=` in MISC. */
export function mweCodeOf(row: Row, layout: Layout): string | undefined {
  return cellOf(row, layout.mwe) ?? miscValue(cellOf(row, layout.misc), 'Lvc');
}

export function isForeignTag(upos: string | undefined): boolean {
  return upos !== undefined && posNumber(upos) === 0;
}

function hasSpaceAfter(row: Row, layout: Layout): boolean {
  const misc = cellOf(row, layout.misc);
  return misc === undefined || (misc !== 'SpaceAfter=No' && miscValue(misc, 'SpaceAfter') !== 'No');
}

/** The words of a range are written together, and the range says what follows the last of them. */
function spacingOf(block: Block, layout: Layout): boolean[] {
  const spacing = block.rows.map((row) => hasSpaceAfter(row, layout));
  for (const { before, content } of block.otherLines) {
    if (typeof content === 'string') continue;
    const last = Number(content[layout.id].split('-')[1]) - 1;
    if (last < spacing.length) {
      spacing.fill(false, before, last);
      spacing[last] &&= hasSpaceAfter(content, layout);
    }
  }
  return spacing;
}

function hasComment(block: Block, pattern: RegExp): boolean {
  return block.otherLines.some(({ content }) => typeof content === 'string' && pattern.test(content));
}

export type Analysis = Pick<ConlluSource, 'mwes' | 'foreignTags' | 'foreignTree'>;

/** Returns what is wrong with it, if anything. */
function readMisc(token: Token, misc: string): string | undefined {
  token.lexeme = miscValue(misc, 'Lexeme');
  token.sense = senseInMisc(misc);
  if (!token.sense || (token.sense.probability >= 0 && token.sense.probability <= 1)) return undefined;
  return `SenseProb is "${miscValue(misc, 'SenseProb')}". Write a number such as 0.97.`;
}

/** The words of any format that has columns. `offset` is where they start in the text that the file spells. */
export function analyseBlock(
  { rows, lineNumbers }: Block,
  layout: Layout,
  spacing: readonly boolean[],
  file: string,
  offset: number,
): Analysis & { readonly sentence: Sentence } {
  const errorAt = (position: number, cause: string): Error => errorAtLine(file, lineNumbers[position], cause);
  const foreignTags = rows.some((row) => isForeignTag(cellOf(row, layout.upos)));
  const noFeatures = rows.some((row) => cellOf(row, layout.feats) !== undefined) ? '' : undefined;
  const foreignTree = hasForeignTree(rows, layout, foreignTags);
  const heads = foreignTree ? [] : readHeads(rows, layout, errorAt);
  refuseCycle(heads, errorAt);

  const tokens: Token[] = [];
  const codes: (string | undefined)[] = [];
  for (let position = 0, start = offset; position < rows.length; position++) {
    const row = rows[position];
    const form = row[layout.form];
    if (!form) throw errorAt(position, 'FORM is empty. Fill in the word or remove the line.');
    const token = createToken(form, start, start + form.length, spacing[position]);
    tokens.push(token);
    start = token.end + Number(token.spaceAfter);
    token.lemma = cellOf(row, layout.lemma);
    const misc = cellOf(row, layout.misc);
    const isPlain = misc === undefined || misc === 'SpaceAfter=No';
    const fault = isPlain ? undefined : readMisc(token, misc);
    if (fault) throw errorAt(position, fault);
    codes.push(isPlain ? cellOf(row, layout.mwe) : mweCodeOf(row, layout));
    if (!foreignTree) {
      token.head = heads[position];
      token.deprel = cellOf(row, layout.deprel);
    }
    if (foreignTags) continue;
    token.upos = cellOf(row, layout.upos);
    token.feats = cellOf(row, layout.feats) ?? noFeatures;
  }

  const mwes: Mwe[] = codes.some((code) => code !== undefined && code !== '*') ? parseMwes(codes, errorAt) : [];
  const lvcs = lvcsAmong(mwes);
  const sentence = createSentence(tokens);
  sentence.lvcs = lvcs.length > 0 || !codes.includes(undefined) ? lvcs : undefined;
  return { sentence, mwes, foreignTags, foreignTree };
}

export function sentenceOfBlock(block: Block, layout: Layout, file: string, offset: number): Sentence {
  const { rows, otherLines } = block;
  const { sentence, mwes, foreignTags, foreignTree } = analyseBlock(
    block,
    layout,
    spacingOf(block, layout),
    file,
    offset,
  );
  const source: ConlluSource = {
    format: 'conllu',
    layout,
    rows,
    otherLines,
    mwes,
    foreignTags,
    foreignTree,
    closingComments: [],
  };
  sentence.startsDocument = offset === 0 || hasComment(block, /^#\s*newdoc\b/);
  sentence.startsParagraph = sentence.startsDocument || hasComment(block, /^#\s*newpar\b/);
  sentence.source = source;
  return sentence;
}
