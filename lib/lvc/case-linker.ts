import { Pos } from '../document/tag.ts';
import type { Token } from '../document/token.ts';
import { Break, breakAt, inOneClause, isFiniteVerb, isRelative } from '../grammar/clauses.ts';
import type { Language } from '../languages/language.ts';
import { byDistance, isNoun, type Link, link, Placement, posAt, Shape } from './link.ts';

const MAX_PHRASE = 5;

/** Whether only the modifiers of one noun phrase stand between two positions. */
function onlyModifiers(tokens: readonly Token[], first: number, last: number): boolean {
  if (last - first > MAX_PHRASE) return false;
  for (let at = first + 1; at < last; at++) {
    const { pos } = tokens[at].tag;
    if (pos !== Pos.ADJ && pos !== Pos.NUM && pos !== Pos.ADV && pos !== Pos.DET) return false;
  }
  return true;
}

/** `a döntés, amelyet hozott`: the pronoun has the case. */
function linkThroughRelative(
  tokens: readonly Token[],
  verb: number,
  noun: number,
  language: Language,
): Link | undefined {
  const pronoun = noun + 2;
  if (pronoun >= verb || posAt(tokens, noun + 1) !== Pos.PUNCT || !isRelative(tokens[pronoun])) return undefined;
  if (!inOneClause(tokens, pronoun, verb, language.clauses)) return undefined;
  return link(tokens[pronoun].tag.case, Placement.RELATIVE);
}

function linkToVerb(tokens: readonly Token[], verb: number, noun: number, language: Language): Link | undefined {
  const first = Math.min(verb, noun);
  const last = Math.max(verb, noun);
  if (!inOneClause(tokens, first, last, language.clauses)) return linkThroughRelative(tokens, verb, noun, language);
  const marker = tokens[noun].tag.case;
  const finite = isFiniteVerb(tokens[verb]);
  let nouns = 0;
  let pause = false;
  let coordinated = false;
  for (let at = first + 1; at < last; at++) {
    const token = tokens[at];
    if (token.tag.pos === Pos.VERB) {
      // An infinitive's noun may stand beyond its auxiliary: `döntést kell hozni`.
      const governs = !finite && (isFiniteVerb(token) || language.clauses.auxiliaries.includes(token.lemma ?? ''));
      if (!governs) return undefined;
    } else if (isNoun(token.tag.pos) && token.tag.case !== 'Nom') {
      nouns++;
      coordinated ||= token.tag.case === marker;
    } else if (breakAt(token, language.clauses) !== Break.NONE) pause = true;
  }
  // A noun just before another verb or a participle is rather theirs: `a döntést előkészítő bizottság`.
  const next = noun + 1 < tokens.length && noun + 1 !== verb ? tokens[noun + 1].tag : undefined;
  const claimed = next !== undefined && next.verbForm !== '' && (noun > verb || next.pos !== Pos.VERB);
  if (claimed || (coordinated && !pause)) return link(marker, Placement.DOUBTFUL);
  if (pause) return link(marker, coordinated ? Placement.COORDINATED : Placement.ACROSS_PAUSE);
  return link(marker, byDistance(verb, noun, nouns));
}

/** Links in a language whose case endings tell a noun's role, and whose modifiers precede their head. */
export function linkByCase(
  tokens: readonly Token[],
  verb: number,
  shape: number,
  noun: number,
  language: Language,
): Link | undefined {
  const { objectMarker } = language.lvc;
  const marker = tokens[noun].tag.case;
  const { tag } = tokens[verb];
  if (shape === Shape.VERB || tag.verbForm === 'Conv') return linkToVerb(tokens, verb, noun, language);
  if (noun > verb) {
    const qualifies =
      shape === Shape.PASSIVE && posAt(tokens, verb + 1) !== Pos.DET && onlyModifiers(tokens, verb, noun);
    if (qualifies && tag.pos === Pos.ADJ) return link(objectMarker, Placement.AFTER_PARTICIPLE);
    // Taggers often take a past tense for a participle.
    return shape === Shape.PASSIVE && onlyModifiers(tokens, verb, noun) ? link(marker, Placement.DOUBTFUL) : undefined;
  }
  if (!onlyModifiers(tokens, noun, verb)) return undefined;
  if (shape !== Shape.NOMINAL) return marker === 'Nom' ? undefined : link(marker, Placement.BEFORE_PARTICIPLE);
  const isPossessor = tag.possessed && (marker === 'Nom' || marker === 'Dat');
  if (isPossessor) return link(objectMarker, Placement.NOMINAL);
  return noun + 1 === verb && marker !== objectMarker ? link(marker, Placement.BEFORE_PARTICIPLE) : undefined;
}
