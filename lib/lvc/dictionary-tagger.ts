import { EMPTY_HASH, extendHash } from '../document/hash.ts';
import type { Lvc, Sentence } from '../document/sentence.ts';
import { Pos } from '../document/tag.ts';
import { lexemeOf, type Token } from '../document/token.ts';
import type { Language } from '../languages/language.ts';
import { lookUp } from '../learning/hash-index.ts';
import { unpackStrings } from '../learning/model-file.ts';
import { type LvcDictionary, nounKind, typeKey } from './dictionary.ts';
import { isNoun, Placement, SHAPES } from './link.ts';
import { findPairs, type Pair, spanOf } from './pairs.ts';

/** Chosen for the best F1 in cross-validation. */
const MIN_PROBABILITY = 0.35;
const MIN_LOG_ODDS = Math.log(MIN_PROBABILITY / (1 - MIN_PROBABILITY));
const MIN_MODIFIER_LETTERS = 2;
const MIN_HEAD_LETTERS = 5;
const MAX_HEAD_LETTERS = 20;

interface Match {
  readonly pair: Pair;
  readonly entry: number;
  readonly logOdds: number;
}

const gap = ({ pair }: Match): number => Math.abs(pair.verb - pair.noun);

/** A noun has one verb. A verb has one noun, and those coordinated with it. */
function compete(a: Pair, b: Pair): boolean {
  if (a.noun === b.noun) return a.link.placement !== Placement.RELATIVE && b.link.placement !== Placement.RELATIVE;
  const coordinated = a.link.placement === Placement.COORDINATED || b.link.placement === Placement.COORDINATED;
  return a.verb === b.verb && !(coordinated && a.link.marker === b.link.marker);
}

export class DictionaryTagger {
  readonly #dictionary: LvcDictionary;
  readonly #language: Language;
  readonly #compoundForms: readonly string[];

  constructor(dictionary: LvcDictionary, language: Language) {
    this.#dictionary = dictionary;
    this.#language = language;
    this.#compoundForms = unpackStrings(dictionary.compoundForms);
  }

  /** The LVCs of an analysed sentence, in the order of their first words. */
  predict({ tokens }: Sentence): Lvc[] {
    const { compounds, logOdds } = this.#dictionary;
    const lvcs: Lvc[] = [];
    for (const { pair, entry, logOdds } of this.#bestMatches(tokens)) {
      lvcs.push(this.#lvc(spanOf(pair), entry, logOdds, this.#formOfPair(tokens, pair)));
    }
    for (let at = 0; at < tokens.length; at++) {
      const { pos } = tokens[at].tag;
      const entry = pos === Pos.NOUN || pos === Pos.ADJ ? lookUp(compounds, tokens[at].lexemeHash) : -1;
      if (entry < 0 || logOdds[entry] < MIN_LOG_ODDS) continue;
      lvcs.push(this.#lvc([at], entry, logOdds[entry], this.#compoundForms[entry]));
    }
    return lvcs.length > 1 ? lvcs.sort((a, b) => a.tokens[0] - b.tokens[0]) : lvcs;
  }

  /** The dictionary form of an LVC that someone else has marked, known to the dictionary or not. */
  formOf({ tokens }: Sentence, span: readonly number[]): string {
    const { compounds, verbIndex, verbs } = this.#dictionary;
    const rules = this.#language.lvc;
    const words = span.map((at) => tokens[at]);
    const compound = span.length === 1 ? lookUp(compounds, words[0].lexemeHash) : -1;
    if (compound >= 0) return this.#compoundForms[compound];
    const pair = findPairs(tokens, verbIndex, this.#language).find((found) => `${spanOf(found)}` === `${span}`);
    if (pair) return this.#formOfPair(tokens, pair);

    const verb =
      words.find((word) => word.tag.pos === Pos.VERB) ??
      words.findLast((word) => lookUp(verbIndex, word.lexemeHash) >= 0);
    const noun = words.findLast((word) => word !== verb && isNoun(word.tag.pos));
    if (!verb || !noun) return words.map(lexemeOf).join(' ');
    const preposition = words.find((word) => word.tag.pos === Pos.ADP)?.text.toLowerCase();
    const shown = rules.marking === 'case' ? noun.tag.case : preposition;
    const marker = shown && (shown !== 'Nom' || verb.tag.pos === Pos.VERB) ? shown : rules.objectMarker;
    const lexeme = verbs[Math.floor(lookUp(verbIndex, verb.lexemeHash) / SHAPES)] ?? lexemeOf(verb);
    return rules.dictionaryForm(lexeme, lexemeOf(noun).toLowerCase(), marker);
  }

  #bestMatches(tokens: readonly Token[]): Match[] {
    const { verbIndex, logOdds: entryLogOdds, placementWeights } = this.#dictionary;
    const matches: Match[] = [];
    for (const pair of findPairs(tokens, verbIndex, this.#language)) {
      const entry = this.#entryOf(pair, tokens[pair.noun]);
      if (entry < 0) continue;
      const logOdds = entryLogOdds[entry] + placementWeights[pair.link.placement];
      if (logOdds >= MIN_LOG_ODDS) matches.push({ pair, entry, logOdds });
    }
    if (matches.length < 2) return matches;
    const chosen: Match[] = [];
    for (const match of matches.sort((a, b) => b.logOdds - a.logOdds || gap(a) - gap(b))) {
      if (!chosen.some((other) => compete(other.pair, match.pair))) chosen.push(match);
    }
    return chosen;
  }

  #entryOf({ verbId, link }: Pair, noun: Token): number {
    const { types, nouns } = this.#dictionary;
    const entry = lookUp(types, typeKey(verbId, noun.lexemeHash, link.marker));
    if (entry >= 0 || noun.tag.pos !== Pos.NOUN) return entry;
    const headEntry = this.#entryOfHead(verbId, lexemeOf(noun), link.marker);
    if (headEntry >= 0) return headEntry;
    const kind = nounKind(noun, lookUp(nouns, noun.lexemeHash) >= 0, this.#language.lvc);
    return lookUp(types, typeKey(verbId, kind, link.marker));
  }

  /** A compound noun goes by its last part, if that mostly makes an LVC: `főszerepet játszik`. */
  #entryOfHead(verbId: number, noun: string, marker: string): number {
    const { types, nouns, logOdds } = this.#dictionary;
    const first = Math.max(MIN_MODIFIER_LETTERS, noun.length - MAX_HEAD_LETTERS);
    for (let start = first; start <= noun.length - MIN_HEAD_LETTERS; start++) {
      let head = EMPTY_HASH;
      for (let at = start; at < noun.length; at++) head = extendHash(head, noun.charCodeAt(at));
      const entry = lookUp(nouns, head) < 0 ? -1 : lookUp(types, typeKey(verbId, head, marker));
      if (entry >= 0 && logOdds[entry] > 0) return entry;
    }
    return -1;
  }

  #formOfPair(tokens: readonly Token[], { verbId, noun, link }: Pair): string {
    const verb = this.#dictionary.verbs[verbId];
    return this.#language.lvc.dictionaryForm(verb, lexemeOf(tokens[noun]).toLowerCase(), link.marker);
  }

  #lvc(tokens: number[], entry: number, logOdds: number, lemma: string): Lvc {
    const category = this.#dictionary.causative[entry] ? 'LVC.cause' : 'LVC.full';
    return { tokens, category, lemma, probability: 1 / (1 + Math.exp(-logOdds)) };
  }
}
