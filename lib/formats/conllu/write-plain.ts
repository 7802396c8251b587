// Sentences that came from raw text. This is the hot path, so it writes bytes and builds no string for most words.

import type { Sentence } from '../../document/sentence.ts';
import type { Tag } from '../../document/tag.ts';
import type { Token } from '../../document/token.ts';
import type { ByteSink } from '../byte-sink.ts';
import { escapeMisc, formatProbability } from './misc.ts';
import { formatMwes } from './mwe.ts';

const TAB = 0x09;
const LINE_FEED = 0x0a;
const SPACE = 0x20;
const NO_CODES: readonly undefined[] = [];

const tagCells = new WeakMap<Tag, Uint8Array>();
const ids: string[] = [];

function idOf(position: number): string {
  ids[position] ??= `${position + 1}`;
  return ids[position];
}

export function formatHead(head: Token['head']): string | undefined {
  if (head === undefined) return undefined;
  return head === null ? '0' : idOf(head);
}

function encodeTag({ upos, feats }: Token): Uint8Array {
  return Buffer.from(`${upos ?? '_'}\t_\t${feats || '_'}\t`);
}

/** UPOS, XPOS and FEATS. */
function tagCellsOf(token: Token): Uint8Array {
  const { tag } = token;
  if (token.upos !== tag.upos || token.feats !== tag.feats) return encodeTag(token);
  let cells = tagCells.get(tag);
  if (!cells) {
    cells = encodeTag(token);
    tagCells.set(tag, cells);
  }
  return cells;
}

function miscOf({ spaceAfter, lexeme, sense }: Token, code: string | undefined): string {
  if (lexeme === undefined && sense === undefined && code === undefined) return spaceAfter ? '_' : 'SpaceAfter=No';
  let misc = spaceAfter ? '' : '|SpaceAfter=No';
  if (lexeme !== undefined) misc += `|Lexeme=${escapeMisc(lexeme)}`;
  if (sense) misc += `|Sense=${escapeMisc(sense.id)}|SenseProb=${formatProbability(sense.probability)}`;
  if (code !== undefined) misc += `|Lvc=${code}`;
  return misc.slice(1);
}

function writeComments(sink: ByteSink, sentence: Sentence, number: number, cupt: boolean): void {
  const { tokens } = sentence;
  if (sentence.startsDocument) sink.text('# newdoc\n');
  if (sentence.startsParagraph) sink.text('# newpar\n');
  sink.text(cupt ? '# source_sent_id = . . ' : '# sent_id = ');
  sink.text(`${number}`, LINE_FEED);
  sink.text('# text = ');
  for (let i = 0; i < tokens.length - 1; i++) sink.text(tokens[i].text, tokens[i].spaceAfter ? SPACE : 0);
  sink.text(tokens[tokens.length - 1].text, LINE_FEED);
}

export function writePlainSentence(sink: ByteSink, sentence: Sentence, number: number, cupt: boolean): void {
  const { tokens, lvcs } = sentence;
  const codes = lvcs?.length ? formatMwes(lvcs) : NO_CODES;
  writeComments(sink, sentence, number, cupt);
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    sink.text(idOf(i), TAB);
    sink.text(token.text, TAB);
    sink.text(token.lemma ?? '_', TAB);
    sink.bytes(tagCellsOf(token));
    if (token.head === undefined && token.deprel === undefined) sink.text('_\t_\t_\t');
    else {
      sink.text(formatHead(token.head) ?? '_', TAB);
      sink.text(token.deprel ?? '_', TAB);
      sink.text('_\t');
    }
    if (cupt) {
      sink.text(miscOf(token, undefined), TAB);
      sink.text(codes[i] ?? (lvcs ? '*' : '_'), LINE_FEED);
    } else sink.text(miscOf(token, codes[i]), LINE_FEED);
  }
  sink.text('\n');
}
