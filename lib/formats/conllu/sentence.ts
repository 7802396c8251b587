import { errorAtLine } from '../../document/errors.ts';
import { createSentence, type Sentence } from '../../document/sentence.ts';
import { posNumber } from '../../document/tag.ts';
import { createToken } from '../../document/token.ts';
import { miscValue, senseInMisc } from './misc.ts';
import { lvcsAmong, parseMwes } from './mwe.ts';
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
  return miscValue(cellOf(row, layout.misc), 'SpaceAfter') !== 'No';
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

/** `offset` is where the sentence starts in the text that the file spells. */
export function sentenceOfBlock(block: Block, layout: Layout, file: string, offset: number): Sentence {
  const { rows, otherLines } = block;
  const errorAt = (position: number, cause: string): Error => errorAtLine(file, block.lineNumbers[position], cause);
  const foreignTags = rows.some((row) => isForeignTag(cellOf(row, layout.upos)));
  const hasFeatures = rows.some((row) => cellOf(row, layout.feats) !== undefined);
  const spacing = spacingOf(block, layout);

  const foreignTree = hasForeignTree(rows, layout, foreignTags);
  const heads = foreignTree ? [] : readHeads(rows, layout, errorAt);
  refuseCycle(heads, errorAt);

  let start = offset;
  const tokens = rows.map((row, position) => {
    const form = row[layout.form];
    if (form === '') throw errorAt(position, 'FORM is empty. Fill it in or remove the line.');
    const token = createToken(form, start, start + form.length, spacing[position]);
    start = token.end + Number(token.spaceAfter);
    const misc = cellOf(row, layout.misc);
    token.lemma = cellOf(row, layout.lemma);
    token.lexeme = miscValue(misc, 'Lexeme');
    token.sense = senseInMisc(misc);
    if (token.sense && !(token.sense.probability >= 0 && token.sense.probability <= 1)) {
      throw errorAt(position, `SenseProb is "${miscValue(misc, 'SenseProb')}". Write a number such as 0.97.`);
    }
    if (!foreignTree) {
      token.head = heads[position];
      token.deprel = cellOf(row, layout.deprel);
    }
    if (foreignTags) return token;
    token.upos = cellOf(row, layout.upos);
    token.feats = cellOf(row, layout.feats) ?? (hasFeatures ? '' : undefined);
    return token;
  });

  const codes = rows.map((row) => mweCodeOf(row, layout));
  const mwes = parseMwes(codes, errorAt);
  const lvcs = lvcsAmong(mwes);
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
  const sentence = createSentence(tokens, offset === 0 || hasComment(block, /^#\s*newdoc\b/));
  sentence.startsParagraph ||= hasComment(block, /^#\s*newpar\b/);
  sentence.lvcs = lvcs.length > 0 || !codes.includes(undefined) ? lvcs : undefined;
  sentence.source = source;
  return sentence;
}
