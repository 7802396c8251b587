import type { Sentence } from '../../document/sentence.ts';
import { Pos } from '../../document/tag.ts';
import type { Token } from '../../document/token.ts';
import type { LvcRules } from '../../languages/lvc-rules.ts';
import { baseVerb, indexDerivatives, isVerb, lowerLexeme } from './words.ts';

/** How often each entry was an LVC, and how often an `LVC.cause`. */
export type EntryCounts = Map<string, { all: number; causative: number }>;

/** The noun's case or preposition as it would be with the finite verb. */
export function markerOf(verb: Token, noun: Token, preposition: Token | undefined, rules: LvcRules): string {
  if (rules.marking === 'preposition') return preposition?.form.toLowerCase() ?? rules.objectMarker;
  const isObjectOfDerivative = !isVerb(verb) && (noun.tag.case === 'Nom' || noun.tag.case === 'Dat');
  return noun.tag.case === '' || isObjectOfDerivative ? rules.objectMarker : noun.tag.case;
}

/** The dictionary form of an LVC. One whose verb and noun cannot be told is cited by its lexemes. */
export function entryOf(words: readonly Token[], derivatives: ReadonlyMap<string, string>, rules: LvcRules): string {
  const verb = words.find(isVerb) ?? words.findLast((word) => derivatives.has(lowerLexeme(word)));
  const others = words.filter((word) => word !== verb);
  const noun = others.findLast(({ tag }) => tag.pos === Pos.NOUN) ?? others.at(-1);
  if (!verb || !noun) return words.map(lowerLexeme).join(' ');
  const lexeme = isVerb(verb) ? baseVerb(lowerLexeme(verb), rules) : (derivatives.get(lowerLexeme(verb)) ?? '');
  const preposition = others.find((word) => word !== noun && word.tag.pos === Pos.ADP);
  return rules.dictionaryForm(lexeme, lowerLexeme(noun), markerOf(verb, noun, preposition, rules));
}

/** The lemmatised list of a labelled corpus's LVCs. */
export function gatherEntries(
  sentences: readonly Sentence[],
  lightVerbs: readonly string[],
  rules: LvcRules,
): EntryCounts {
  const lvcs = sentences.flatMap(({ tokens, lvcs = [] }) =>
    lvcs.map(({ tokens: span, category }) => ({ words: span.map((at) => tokens[at]), category })),
  );
  const verbs = lvcs.flatMap(({ words }) => words.filter(isVerb).map(lowerLexeme));
  const derivatives = indexDerivatives(new Set([...lightVerbs, ...verbs]), rules);
  const entries: EntryCounts = new Map();
  for (const { words, category } of lvcs) {
    const entry = entryOf(words, derivatives, rules);
    const { all = 0, causative = 0 } = entries.get(entry) ?? {};
    entries.set(entry, { all: all + 1, causative: causative + Number(category === 'LVC.cause') });
  }
  return entries;
}
