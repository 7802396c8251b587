import { hashText, mix } from '../document/hash.ts';
import { Pos } from '../document/tag.ts';
import type { Token } from '../document/token.ts';
import type { Context, Place } from './context.ts';

/* The case frame: which cases, adpositions and content words stand in the word's own clause. */

const REACH = 6;
const ENDS_CLAUSE = (1 << Pos.PUNCT) | (1 << Pos.CCONJ) | (1 << Pos.SCONJ);
const ARGUMENTS = (1 << Pos.NOUN) | (1 << Pos.VERB) | (1 << Pos.ADJ);
const NOMINALS = (1 << Pos.NOUN) | (1 << Pos.PROPN) | (1 << Pos.PRON);

/** The first offset on this side that is outside the word's clause, or too far away. */
export function reachOf(context: Context, { position, sentence }: Place, side: number): number {
  let offset = side;
  for (; Math.abs(offset) <= REACH; offset += side) {
    const at = position + offset;
    if (at < sentence.start || at >= sentence.end || (ENDS_CLAUSE >> context.tokenAt(at).tag.pos) & 1) break;
  }
  return offset;
}

const isMarker = ({ tag }: Token): boolean => tag.pos === Pos.ADP || tag.preverb;
const hasCase = ({ tag }: Token): boolean => ((NOMINALS >> tag.pos) & 1) === 1 && tag.case !== '';

export const isInFrame = (token: Token): boolean => isMarker(token) || hasCase(token);
export const isArgument = ({ tag }: Token): boolean => ((ARGUMENTS >> tag.pos) & 1) === 1;

/** A case counts wherever it stands, but an adposition means one thing before the word and another after it. */
export function frameHash(token: Token, side: number): number {
  return isMarker(token) ? mix(side, token.formHash) : hashText(token.tag.case);
}

export function frameName(token: Token, offset: number): string {
  if (!isMarker(token)) return token.tag.case;
  return offset < 0 ? `${token.form.toLowerCase()} … _` : `_ … ${token.form.toLowerCase()}`;
}

export function argumentHash(context: Context, at: number): number {
  return hashText(context.tokenAt(at).tag.case, context.contentHashes[at - context.first]);
}
