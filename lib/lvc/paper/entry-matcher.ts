import { Pos } from '../../document/tag.ts';
import type { Token } from '../../document/token.ts';
import type { Language } from '../../languages/language.ts';
import { SHORT_LISTS } from '../../languages/lists.ts';
import type { LvcRules } from '../../languages/lvc-rules.ts';
import { markerOf } from './entries.ts';
import { isComplement } from './rules.ts';
import { ascending, baseVerb, indexDerivatives, isVerb, lowerLexeme, normalise, posAt } from './words.ts';

export interface EntryMatch {
  readonly span: readonly number[];
  /** As the dictionary has it. */
  readonly entry: string;
}

const CLAUSE_BREAKS: ReadonlySet<number> = new Set([Pos.VERB, Pos.PUNCT, Pos.SCONJ, Pos.CCONJ]);
const MAX_GAP = 4;

function areTied(tokens: readonly Token[], verb: number, noun: number, byCase: boolean): boolean {
  if (isComplement(tokens[noun], verb) || tokens[verb].head === noun) return true;
  if (!byCase && (noun < verb || posAt(tokens, noun + 1) === Pos.NOUN)) return false;
  const between = tokens.slice(Math.min(verb, noun) + 1, Math.max(verb, noun));
  if (between.length > (isVerb(tokens[verb]) ? MAX_GAP : 1)) return false;
  return !between.some(({ tag }) => CLAUSE_BREAKS.has(tag.pos));
}

function prepositionBetween(tokens: readonly Token[], verb: number, noun: number): number | undefined {
  for (let at = noun - 1; at > verb; at--) if (tokens[at].tag.pos === Pos.ADP) return at;
  return undefined;
}

/** Finds a dictionary's entries in text. An entry's word order, articles and letter case do not matter. */
export class EntryMatcher {
  readonly #rules: LvcRules;
  readonly #articles: readonly string[];
  readonly #entries: Map<string, string> = new Map();
  /** The words that may be an entry's verb. */
  readonly #verbs: Set<string> = new Set();
  readonly #derivatives: ReadonlyMap<string, string>;

  constructor(entries: Iterable<string>, language: Language) {
    this.#rules = language.lvc;
    this.#articles = SHORT_LISTS.get(language.code)?.articles ?? [];
    for (const entry of entries) {
      const words = this.#wordsOf(normalise(entry));
      this.#entries.set(words.join(' '), entry.trim());
      if (words.length > 1) for (const word of words) this.#verbs.add(word);
    }
    this.#derivatives = indexDerivatives(this.#verbs, this.#rules);
  }

  /** A noun goes to the nearest verb that it makes an entry with. */
  match(tokens: readonly Token[]): EntryMatch[] {
    const { reach, marking } = this.#rules;
    const byNoun = new Map<number, EntryMatch & { distance: number }>();
    const compounds: EntryMatch[] = [];
    for (let verb = 0; verb < tokens.length; verb++) {
      const own = lowerLexeme(tokens[verb]);
      const compound = isVerb(tokens[verb]) ? undefined : this.#entries.get(own);
      if (compound) compounds.push({ span: [verb], entry: compound });
      const lexeme = isVerb(tokens[verb]) ? baseVerb(own, this.#rules) : this.#derivatives.get(own);
      if (lexeme === undefined || !this.#verbs.has(lexeme)) continue;
      for (let noun = Math.max(0, verb - reach); noun < Math.min(tokens.length, verb + reach + 1); noun++) {
        const distance = Math.abs(noun - verb);
        if (distance === 0 || distance >= (byNoun.get(noun)?.distance ?? Number.POSITIVE_INFINITY)) continue;
        const { pos } = tokens[noun].tag;
        if ((pos !== Pos.NOUN && pos !== Pos.NUM) || !areTied(tokens, verb, noun, marking === 'case')) continue;
        const match = this.#matchPair(tokens, verb, lexeme, noun);
        if (match) byNoun.set(noun, { ...match, distance });
      }
    }
    return [...byNoun.values(), ...compounds];
  }

  #matchPair(tokens: readonly Token[], verb: number, lexeme: string, noun: number): EntryMatch | undefined {
    const byCase = this.#rules.marking === 'case';
    const preposition = byCase ? undefined : prepositionBetween(tokens, verb, noun);
    const marker = markerOf(
      tokens[verb],
      tokens[noun],
      preposition === undefined ? undefined : tokens[preposition],
      this.#rules,
    );
    const cited = this.#rules.dictionaryForm(lexeme, lowerLexeme(tokens[noun]), marker);
    const asWritten = `${lexeme} ${byCase ? '' : marker} ${tokens[noun].form.toLowerCase()}`;
    // An entry may end in the preposition of its complement, which is not marked: `take care of`.
    const following = posAt(tokens, noun + 1) === Pos.ADP ? [`${cited} ${lowerLexeme(tokens[noun + 1])}`] : [];
    for (const form of [cited, asWritten, ...following]) {
      const entry = this.#entries.get(this.#wordsOf(form).join(' '));
      if (entry)
        return { entry, span: ascending(preposition === undefined ? [verb, noun] : [verb, preposition, noun]) };
    }
    return undefined;
  }

  #wordsOf(entry: string): string[] {
    const words = entry.split(/[\s_]+/).filter((word) => word !== '' && !this.#articles.includes(word));
    return words.map((word) => baseVerb(word, this.#rules)).sort();
  }
}
