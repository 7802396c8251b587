import { Pos } from '../document/tag.ts';
import type { Token } from '../document/token.ts';
import type { ClauseRules } from '../languages/clause-rules.ts';

/** How firmly a token parts what stands before it from what follows. */
export const Break = { NONE: 0, PAUSE: 1, STOP: 2 } as const;

/** Keeps the work linear in text that has no punctuation. */
const MAX_CLAUSE_TOKENS = 30;

export function isFiniteVerb({ tag }: Token): boolean {
  return (tag.pos === Pos.VERB || tag.pos === Pos.AUX) && (tag.verbForm === 'Fin' || tag.verbForm === '');
}

export function isRelative({ tag }: Token): boolean {
  return (tag.pos === Pos.PRON || tag.pos === Pos.ADV) && tag.feats.includes('PronType=Rel');
}

export function breakAt(token: Token, rules: ClauseRules): number {
  const { pos } = token.tag;
  if (pos === Pos.PUNCT) {
    if (rules.pauses.includes(token.text)) return Break.PAUSE;
    return rules.stops.includes(token.text) ? Break.STOP : Break.NONE;
  }
  return pos === Pos.CCONJ || pos === Pos.SCONJ ? Break.PAUSE : Break.NONE;
}

/** The nearest break from a position in a direction (1 or -1), or the first position out of reach. */
export function nextBreak(tokens: readonly Token[], from: number, step: number, rules: ClauseRules): number {
  const edge = step > 0 ? Math.min(tokens.length, from + MAX_CLAUSE_TOKENS) : Math.max(-1, from - MAX_CLAUSE_TOKENS);
  let at = from + step;
  while (at !== edge && breakAt(tokens[at], rules) === Break.NONE) at += step;
  return at;
}

function holdsFiniteVerb(tokens: readonly Token[], start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (isFiniteVerb(tokens[at])) return true;
  return false;
}

/**
 * Whether two words, `first` before `last`, share a clause. A comma or conjunction parts them only if each side has
 * a finite verb or a subordinate clause opens, so lists hold together.
 */
export function inOneClause(tokens: readonly Token[], first: number, last: number, rules: ClauseRules): boolean {
  let pause = -1;
  for (let at = first + 1; at < last; at++) {
    const token = tokens[at];
    const strength = breakAt(token, rules);
    if (strength === Break.STOP || token.tag.pos === Pos.SCONJ || isRelative(token)) return false;
    if (strength === Break.PAUSE) pause = at;
  }
  if (pause < 0) return true;
  return !(
    holdsFiniteVerb(tokens, nextBreak(tokens, first, -1, rules) + 1, pause) &&
    holdsFiniteVerb(tokens, pause, nextBreak(tokens, last, 1, rules))
  );
}
