// vertical and emtsv from input of another format.

import type { Sentence } from '../../document/sentence.ts';
import { lexemeOf, type Token } from '../../document/token.ts';
import { formatProbability } from '../conllu/misc.ts';
import { formatMwes } from '../conllu/mwe.ts';
import { cellOf, conlluSourceOf } from '../conllu/source.ts';
import { formatHead } from '../conllu/write-plain.ts';
import { type ColumnFormat, columnSourceOf, FINDINGS } from './source.ts';

export const NEW_EMTSV_HEADER: string = [
  ...'form wsafter lemma xpostag upostag feats id deprel head'.split(' '),
  ...FINDINGS,
].join('\t');

const NEWDOC = /^#\s*newdoc\s+id\s*=\s*(.+)/;

/** In vertical this is a number on every line, by which a later run knows our columns. */
export function probabilityOf({ sense }: Token, format: ColumnFormat): string {
  return sense ? formatProbability(sense.probability) : format === 'vertical' ? '0.00' : '_';
}

export function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function findingsOf(sentence: Sentence, format: ColumnFormat): string[] {
  const { tokens, lvcs } = sentence;
  const codes = formatMwes(lvcs ?? [], (conlluSourceOf(sentence) ?? columnSourceOf(sentence))?.mwes);
  return tokens.map(
    (token, at) =>
      `${lexemeOf(token)}\t${token.sense?.id ?? '_'}\t${probabilityOf(token, format)}\t${codes[at] ?? (lvcs ? '*' : '_')}`,
  );
}

export function formatNewEmtsv(sentence: Sentence, isFirst: boolean): string {
  const source = conlluSourceOf(sentence) ?? columnSourceOf(sentence);
  const findings = findingsOf(sentence, 'emtsv');
  const lines = sentence.tokens.map(({ text, spaceAfter, lemma, upos, feats, deprel, head }, at) => {
    const xpos = source && cellOf(source.rows[at], source.layout.xpos);
    const cells = [text, spaceAfter ? '" "' : '""', lemma, xpos, upos, feats, `${at + 1}`, deprel, formatHead(head)];
    return `${cells.map((cell) => cell || '_').join('\t')}\t${findings[at]}\n`;
  });
  return `${sentence.startsDocument && !isFirst ? '# newdoc\n' : ''}${lines.join('')}\n`;
}

export const VERTICAL_END: string = '</p>\n</doc>\n';

function documentTagOf(sentence: Sentence): string {
  const ids = conlluSourceOf(sentence)?.otherLines.map(({ content }) => NEWDOC.exec(`${content}`)?.[1]);
  const id = ids?.find(Boolean)?.trim();
  return id ? `<doc id="${escapeXml(id).replaceAll('"', '&quot;')}">` : '<doc>';
}

/** `isOpen`: an earlier sentence left its `<doc>` and `<p>` open. */
export function formatNewVertical(sentence: Sentence, isOpen: boolean): string {
  const { tokens, startsDocument, startsParagraph } = sentence;
  const findings = findingsOf(sentence, 'vertical');
  const lines = tokens.map(({ text, spaceAfter, lemma, upos, feats }, at) => {
    const line = escapeXml(`${text}\t${lemma ?? '_'}\t${upos ?? '_'}\t${feats || '_'}\t${findings[at]}\n`);
    return spaceAfter || at === tokens.length - 1 ? line : `${line}<g/>\n`;
  });
  const opening =
    startsDocument || !isOpen
      ? `${isOpen ? VERTICAL_END : ''}${documentTagOf(sentence)}\n<p>\n`
      : startsParagraph
        ? '</p>\n<p>\n'
        : '';
  return `${opening}<s>\n${lines.join('')}</s>\n`;
}
