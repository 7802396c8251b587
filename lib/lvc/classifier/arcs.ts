import { Pos } from '../../document/tag.ts';
import type { Token } from '../../document/token.ts';
import type { LvcRules } from '../../languages/lvc-rules.ts';
import { isTimeNoun, type Link, link, NO_PREPOSITION } from '../link.ts';

/** How the tree ties a noun to a verb. These stand in a link's `placement`. */
// biome-ignore format: a table
export const Arc = {
  NONE: 0, OBJECT: 1, OBLIQUE: 2, SUBJECT: 3, PASSIVE_SUBJECT: 4, MODIFIED: 5, NOMINAL: 6, CONJUNCT: 7, QUANTIFIED: 8,
  CONTROLLED: 9,
} as const;

const COLON = 58;

/** Whether a token has a relation or one of its subtypes. */
function has({ deprel }: Token, relation: string): boolean {
  if (deprel === undefined || deprel.charCodeAt(0) !== relation.charCodeAt(0)) return false;
  return deprel === relation || (deprel.charCodeAt(relation.length) === COLON && deprel.startsWith(relation));
}

const REACH = 8;

/** The position of a word's first dependent of a relation, or -1. */
function dependent(tokens: readonly Token[], head: number, relation: string): number {
  const end = Math.min(tokens.length, head + REACH);
  for (let at = Math.max(0, head - REACH); at < end; at++) {
    if (tokens[at].head === head && has(tokens[at], relation)) return at;
  }
  return -1;
}

function linkBy(tokens: readonly Token[], at: number, arc: number): Link {
  return link(tokens[at].form.toLowerCase(), arc, at);
}

function asObject(tokens: readonly Token[], verb: number, arc: number, rules: LvcRules): Link {
  const particle = rules.marking === 'case' ? -1 : dependent(tokens, verb, 'compound:prt');
  return particle < 0 ? link(rules.objectMarker, arc) : linkBy(tokens, particle, arc);
}

function linkDependent(tokens: readonly Token[], verb: number, noun: number, rules: LvcRules): Link | undefined {
  const token = tokens[noun];
  const byCase = rules.marking === 'case';
  if (has(token, 'obj')) return byCase ? link(token.tag.case, Arc.OBJECT) : asObject(tokens, verb, Arc.OBJECT, rules);
  if (has(token, 'obl')) {
    const preposition = byCase ? NO_PREPOSITION : dependent(tokens, noun, 'case');
    return preposition < 0 ? link(token.tag.case, Arc.OBLIQUE) : linkBy(tokens, preposition, Arc.OBLIQUE);
  }
  if (has(token, 'nsubj')) {
    const passive = token.deprel === 'nsubj:pass' || tokens[verb].tag.feats.includes('Voice=Pass');
    if (passive) return asObject(tokens, verb, Arc.PASSIVE_SUBJECT, rules);
    return byCase ? link(token.tag.case, Arc.SUBJECT) : undefined;
  }
  if (tokens[verb].tag.pos === Pos.VERB)
    return has(token, 'compound') ? link(rules.objectMarker, Arc.NOMINAL) : undefined;
  if (!has(token, 'nmod') && !has(token, 'compound')) return undefined;
  const isPossessor = !byCase || token.tag.case === 'Nom' || token.tag.case === 'Dat';
  return link(isPossessor ? rules.objectMarker : token.tag.case, Arc.NOMINAL);
}

/** How a noun depends on a verb in the tree, or would if the verb were finite and active. */
export function linkByTree(tokens: readonly Token[], verb: number, noun: number, rules: LvcRules): Link | undefined {
  const token = tokens[noun];
  const { head } = token;
  if (head === verb) return linkDependent(tokens, verb, noun, rules);
  if (tokens[verb].head === noun) {
    const qualifies = has(tokens[verb], 'acl') || has(tokens[verb], 'amod');
    return qualifies ? asObject(tokens, verb, Arc.MODIFIED, rules) : undefined;
  }
  if (head === undefined || head === null) return undefined;
  if (tokens[head].head === verb) {
    if (head === noun + 1 && isTimeNoun(tokens[head], rules)) return linkDependent(tokens, verb, head, rules);
    const quantified = has(token, 'nmod') && rules.quantityNouns.includes(tokens[head].lemma ?? '');
    const shared = quantified || has(token, 'conj') ? linkDependent(tokens, verb, head, rules) : undefined;
    return shared && link(shared.marker, quantified ? Arc.QUANTIFIED : Arc.CONJUNCT, shared.preposition);
  }
  // An infinitive's noun is often hung on its auxiliary.
  if (rules.marking !== 'case' || tokens[verb].head !== head || tokens[verb].tag.verbForm !== 'Inf') return undefined;
  return has(token, 'obj') || has(token, 'obl') ? link(token.tag.case, Arc.CONTROLLED) : undefined;
}
