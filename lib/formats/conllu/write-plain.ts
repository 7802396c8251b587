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
const EMPTY = 0x5f;
const NO_CODES: readonly undefined[] = [];

const tagCells = new WeakMap<Tag, Uint8Array>();
/** Where each form of the current sentence starts and ends in the sink, in its `# text` line. */
const formBytes: number[] = [];

export function formatHead(head: Token['head']): string | undefined {
  if (head === undefined) return undefined;
  return head === null ? '0' : `${head + 1}`;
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
  for (let i = 0; i < tokens.length; i++) {
    const terminator = i === tokens.length - 1 ? LINE_FEED : tokens[i].spaceAfter ? SPACE : 0;
    formBytes[2 * i] = sink.length;
    sink.text(tokens[i].text, terminator);
    formBytes[2 * i + 1] = terminator ? sink.length - 1 : sink.length;
  }
}

export function writePlainSentence(sink: ByteSink, sentence: Sentence, number: number, cupt: boolean): void {
  const { tokens, lvcs } = sentence;
  const codes = lvcs?.length ? formatMwes(lvcs) : NO_CODES;
  writeComments(sink, sentence, number, cupt);
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    const { head, lemma } = token;
    sink.number(i + 1, TAB);
    sink.repeat(formBytes[2 * i], formBytes[2 * i + 1], TAB);
    if (lemma === token.text) sink.repeat(formBytes[2 * i], formBytes[2 * i + 1], TAB);
    else sink.text(lemma ?? '_', TAB);
    sink.bytes(tagCellsOf(token));
    if (head === undefined) sink.character(EMPTY, TAB);
    else sink.number(head === null ? 0 : head + 1, TAB);
    sink.text(token.deprel ?? '_', TAB);
    sink.character(EMPTY, TAB);
    const misc = miscOf(token, cupt || i >= codes.length ? undefined : codes[i]);
    if (misc === '_') sink.character(EMPTY, cupt ? TAB : LINE_FEED);
    else sink.text(misc, cupt ? TAB : LINE_FEED);
    if (cupt) sink.text(codes[i] ?? (lvcs ? '*' : '_'), LINE_FEED);
  }
  sink.text('\n');
}
