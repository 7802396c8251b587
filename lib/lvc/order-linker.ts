import { Pos } from '../document/tag.ts';
import type { Token } from '../document/token.ts';
import { Break, breakAt, isRelative, nextBreak } from '../grammar/clauses.ts';
import type { Language } from '../languages/language.ts';
import { byDistance, isNoun, isTimeNoun, type Link, link, NO_PREPOSITION, Placement, posAt, Shape } from './link.ts';

function linkAfterVerb(tokens: readonly Token[], verb: number, noun: number, language: Language): Link | undefined {
  let preposition = NO_PREPOSITION;
  let phrases = 0;
  let coordinated = false;
  for (let at = verb + 1; at < noun; at++) {
    const token = tokens[at];
    const { pos, verbForm } = token.tag;
    const previous = tokens[at - 1];
    const strength = breakAt(token, language.clauses);
    if (strength === Break.STOP || pos === Pos.SCONJ || pos === Pos.AUX) return undefined;
    if (pos === Pos.VERB) {
      const qualifiesNoun = verbForm !== 'Fin' && verbForm !== 'Inf' && !isNoun(previous.tag.pos);
      if (!qualifiesNoun || tokens[verb].tag.pos === Pos.AUX) return undefined;
    } else if (strength === Break.PAUSE) {
      if (at === verb + 1) return undefined;
      coordinated ||= previous.tag.pos !== Pos.ADJ;
    } else if (pos === Pos.ADP) {
      if (language.lvc.quantityNouns.includes(previous.lemma ?? '')) continue;
      if (preposition !== NO_PREPOSITION || coordinated) return undefined;
      preposition = at;
    } else if (pos === Pos.DET && isNoun(previous.tag.pos)) phrases++;
  }
  const marker = preposition === NO_PREPOSITION ? language.lvc.objectMarker : tokens[preposition].text.toLowerCase();
  if (coordinated) return link(marker, Placement.COORDINATED, preposition);
  return link(marker, byDistance(verb, noun, phrases), preposition);
}

function verbFollows(tokens: readonly Token[], from: number, language: Language): boolean {
  const end = nextBreak(tokens, from, 1, language.clauses);
  for (let at = from + 1; at < end; at++) if (tokens[at].tag.pos === Pos.VERB) return true;
  return false;
}

function hasObject(tokens: readonly Token[], verb: number): boolean {
  const pos = posAt(tokens, verb + 1);
  return pos === Pos.DET || pos === Pos.ADJ || pos === Pos.NUM || isNoun(pos);
}

/** `a decision was made`, `the decision (that) we made`, `a decision to make`. */
function linkBeforeVerb(tokens: readonly Token[], verb: number, noun: number, language: Language): Link | undefined {
  let subject = false;
  let modified = false;
  let auxiliary = false;
  for (let at = noun + 1; at < verb; at++) {
    const token = tokens[at];
    const { pos } = token.tag;
    if (pos === Pos.VERB || breakAt(token, language.clauses) === Break.STOP) return undefined;
    if (pos === Pos.CCONJ || (pos === Pos.SCONJ && at > noun + 1)) return undefined;
    if (pos === Pos.ADP || pos === Pos.PUNCT) modified = true;
    else if (pos === Pos.AUX) auxiliary = true;
    else if (isNoun(pos) || (pos === Pos.PRON && !isRelative(token))) subject = true;
  }
  const { objectMarker } = language.lvc;
  const { feats, verbForm } = tokens[verb].tag;
  const reduced = verbForm === 'Part' && !auxiliary && feats.includes('Tense=Past');
  if (reduced || feats.includes('Voice=Pass')) {
    if (subject && !modified) return undefined;
    return link(objectMarker, subject ? Placement.FAR_BEFORE : Placement.PASSIVE);
  }
  if (modified || hasObject(tokens, verb)) return undefined;
  return link(objectMarker, subject ? Placement.RELATIVE : Placement.DOUBTFUL);
}

/** Links in a language whose word order and prepositions tell a noun's role. */
export function linkByOrder(
  tokens: readonly Token[],
  verb: number,
  shape: number,
  noun: number,
  language: Language,
): Link | undefined {
  if (shape === Shape.NOMINAL) {
    const joined = noun + 1 === verb || (noun + 2 === verb && tokens[noun + 1].text === '-');
    return joined ? link(language.lvc.objectMarker, Placement.NOMINAL) : undefined;
  }
  // Only the last noun of a compound is its head.
  const hyphenated = noun + 2 < tokens.length && tokens[noun + 1].text === '-' && !tokens[noun].spaceAfter;
  const modifies = posAt(tokens, noun + 1) === Pos.NOUN && !isTimeNoun(tokens[noun + 1], language.lvc);
  if (modifies || (hyphenated && noun + 2 !== verb)) return undefined;
  // Taggers take some main verbs for auxiliaries. A true auxiliary has its verb after it, or after its subject.
  if (tokens[verb].tag.pos === Pos.AUX && (noun < verb || verbFollows(tokens, noun, language))) return undefined;
  return noun > verb ? linkAfterVerb(tokens, verb, noun, language) : linkBeforeVerb(tokens, verb, noun, language);
}
