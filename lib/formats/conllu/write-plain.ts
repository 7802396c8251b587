// Sentences that came from raw text. This is the hot path: few, cached pieces a word.

import type { Sentence } from '../../document/sentence.ts';
import type { Token } from '../../document/token.ts';
import { escapeMisc, formatProbability } from './misc.ts';
import { formatMwes } from './mwe.ts';

const NO_CODES: readonly undefined[] = [];

function miscOf(token: Token, code: string | undefined): string {
  let misc = token.spaceAfter ? '' : '|SpaceAfter=No';
  if (token.lexeme !== undefined) misc += `|Lexeme=${escapeMisc(token.lexeme)}`;
  if (token.sense)
    misc += `|Sense=${escapeMisc(token.sense.id)}|SenseProb=${formatProbability(token.sense.probability)}`;
  if (code !== undefined) misc += `|Lvc=${code}`;
  return misc.slice(1) || '_';
}

export function formatHead(head: Token['head']): string | undefined {
  return head === undefined ? undefined : `${(head ?? -1) + 1}`;
}

export function formatPlainSentence(sentence: Sentence, number: number, cupt: boolean): string {
  const { tokens, lvcs } = sentence;
  const codes = lvcs?.length ? formatMwes(lvcs) : NO_CODES;
  const noCode = lvcs ? '*' : '_';
  let text = '';
  let rows = '';
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    text += token.spaceAfter && i < tokens.length - 1 ? `${token.text} ` : token.text;
    rows += `${i + 1}\t${token.text}\t${token.lemma ?? '_'}\t${token.upos ?? '_'}\t_\t${token.feats || '_'}\t`;
    rows += `${formatHead(token.head) ?? '_'}\t${token.deprel ?? '_'}\t_\t`;
    rows += cupt ? `${miscOf(token, undefined)}\t${codes[i] ?? noCode}\n` : `${miscOf(token, codes[i])}\n`;
  }
  const breaks = (sentence.startsDocument ? '# newdoc\n' : '') + (sentence.startsParagraph ? '# newpar\n' : '');
  return `${breaks}# ${cupt ? 'source_sent_id = . .' : 'sent_id ='} ${number}\n# text = ${text}\n${rows}\n`;
}
