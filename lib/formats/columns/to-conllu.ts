import type { Sentence } from '../../document/sentence.ts';
import { withMiscValue } from '../conllu/misc.ts';
import { type ConlluSource, CUPT_LAYOUT, cellOf } from '../conllu/source.ts';
import type { ColumnSource } from './source.ts';

const DOCUMENT_ID = /^\s*<(?:doc|text)\s(?:[^>]*?\s)?id=["']([^"']+)/i;

function commentsOf(sentence: Sentence, { otherLines }: ColumnSource, number: number, cupt: boolean): string[] {
  const id = otherLines.map(({ before, content }) => before === 0 && DOCUMENT_ID.exec(content)?.[1]).find(Boolean);
  const text = sentence.tokens.map((token) => (token.spaceAfter ? `${token.text} ` : token.text)).join('');
  return [
    ...(sentence.startsDocument ? [id ? `# newdoc id = ${id}` : '# newdoc'] : []),
    ...(sentence.startsParagraph ? ['# newpar'] : []),
    cupt ? `# source_sent_id = . . ${number}` : `# sent_id = ${number}`,
    `# text = ${text.trimEnd()}`,
  ];
}

/** The sentence as a CoNLL-U file would have given it. Tags that are not UD's go to XPOS. */
export function toConlluSource(sentence: Sentence, source: ColumnSource, number: number, cupt: boolean): ConlluSource {
  const { layout, mwes, foreignTags } = source;
  const rows = source.rows.map((row, at) => {
    const { text, spaceAfter } = sentence.tokens[at];
    const xpos = cellOf(row, layout.xpos) ?? (foreignTags ? cellOf(row, layout.upos) : undefined);
    const label = cellOf(row, layout.findings[2]) === undefined ? cellOf(row, layout.findings[1]) : undefined;
    const misc = withMiscValue(spaceAfter ? '' : 'SpaceAfter=No', 'Sense', label);
    return [`${at + 1}`, text, '_', '_', xpos ?? '_', '_', '_', '_', '_', misc, cellOf(row, layout.mwe) ?? '_'];
  });
  const otherLines = commentsOf(sentence, source, number, cupt).map((content) => ({ before: 0, content }));
  return {
    format: 'conllu',
    layout: CUPT_LAYOUT,
    rows,
    otherLines,
    mwes,
    foreignTags: false,
    foreignTree: false,
    closingComments: [],
  };
}
