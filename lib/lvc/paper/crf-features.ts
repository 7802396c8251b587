import { hashText, mix, mix3 } from '../../document/hash.ts';
import { Pos } from '../../document/tag.ts';
import type { Token } from '../../document/token.ts';
import type { LvcRules } from '../../languages/lvc-rules.ts';
import type { FeatureSequence } from '../../learning/crf.ts';
import type { LvcLists } from '../lists.ts';
import type { EntryMatcher } from './entry-matcher.ts';
import { RULE_NAMES } from './expression.ts';
import {
  type Frequencies,
  frequencyGrade,
  gradesByForm,
  initialGrade,
  isCapitalised,
  lowerCaseGrade,
} from './frequencies.ts';
import { matchPatterns } from './patterns.ts';
import { isComplement, PaperRules } from './rules.ts';
import { posAt, wordSet } from './words.ts';

/** Stored models hold hashes of these numbers, so a change needs a new model version. */
// biome-ignore format: a table
const Kind = {
  BIAS: 0, FORM: 1, SHAPE: 2, LENGTH: 3, BIGRAM: 4, TRIGRAM: 5, ENDING: 6, NAME: 7, LISTED: 8, FREQUENCY: 9,
  LOWER_CASE: 10, INITIAL: 11, LEXEME: 12, POS: 13, CATEGORY: 14, MORPHOLOGY: 15, RELATION: 16, HEAD: 17, POSITION: 18,
  NEAR_WORD: 19, NEAR_POS: 20, QUOTED: 21, RULE: 22, RULES: 23, RULE_VERB: 24, RULE_NOUN: 25, ARC: 26, ARC_VERB: 27,
  ARC_NOUN: 28, DICTIONARY: 29, DICTIONARY_POS: 30,
} as const;

const WINDOW = 2;
const MAX_LETTERS = 30;
const MAX_ENDING = 4;
const FREQUENT = 2;
const QUOTES = '"\'„“”‘’«»';

/** Calls `add` with the features of each word from the span's first to its last, and a code of its place there. */
function acrossSpan(all: number[][], span: readonly number[], add: (features: number[], place: number) => void): void {
  const last = span[span.length - 1];
  for (let at = span[0]; at <= last; at++) {
    add(all[at], span.includes(at) ? 1 + Number(at === span[0]) + 2 * Number(at === last) : 0);
  }
}

function addSurface(features: number[], token: Token): void {
  const { form } = token;
  const inner = form.slice(1);
  const shape = Number(isCapitalised(token)) + 2 * Number(/\d/.test(form)) + 4 * Number(inner !== inner.toLowerCase());
  features.push(mix(Kind.FORM, token.formHash), mix(Kind.SHAPE, shape), mix(Kind.LENGTH, Math.min(form.length, 15)));
  const letters = form.slice(-MAX_LETTERS).toLowerCase();
  let ending = 0;
  for (let at = letters.length - 1; at >= 0; at--) {
    ending = mix(ending, letters.charCodeAt(at));
    if (letters.length - at <= MAX_ENDING) features.push(mix(Kind.ENDING, ending));
    if (at === 0) break;
    const bigram = mix(letters.charCodeAt(at - 1), letters.charCodeAt(at));
    features.push(mix(Kind.BIGRAM, bigram));
    if (at > 1) features.push(mix3(Kind.TRIGRAM, letters.charCodeAt(at - 2), bigram));
  }
}

function addGrammar(features: number[], tokens: readonly Token[], at: number): void {
  const { lexemeHash, tag, head, deprel = '' } = tokens[at];
  const relation = hashText(deprel);
  features.push(mix(Kind.LEXEME, lexemeHash), mix(Kind.POS, tag.pos), mix(Kind.CATEGORY, tag.category));
  features.push(mix(Kind.MORPHOLOGY, tag.hash), mix(Kind.RELATION, relation));
  if (typeof head === 'number') features.push(mix3(Kind.HEAD, relation, tokens[head].lexemeHash));
}

/** FXtagger's feature groups: surface, lists, frequency, language, context, and the rules. */
export class CrfFeatures {
  readonly #language: LvcRules;
  readonly #rules: PaperRules;
  readonly #names: ReadonlySet<string>;
  readonly #grades: ReadonlyMap<number, number>;

  constructor(language: LvcRules, lists: LvcLists, frequencies: Frequencies) {
    this.#language = language;
    this.#rules = new PaperRules(language, lists);
    this.#names = wordSet(lists.names.flatMap((name) => name.split(' ')));
    this.#grades = gradesByForm(frequencies);
  }

  extract(tokens: readonly Token[], dictionary: EntryMatcher): FeatureSequence {
    const listed = tokens.map((token) => this.#listsHolding(token));
    const all = tokens.map((token, at) => {
      const features = [mix(Kind.BIAS, 0), mix3(Kind.LISTED, listed[at], token.tag.pos)];
      if (isCapitalised(token) && this.#names.has(token.form.toLowerCase())) features.push(mix(Kind.NAME, 0));
      addSurface(features, token);
      addGrammar(features, tokens, at);
      this.#addFrequency(features, token);
      this.#addContext(features, tokens, at);
      return features;
    });
    this.#addRules(all, tokens);
    this.#addArcs(all, tokens, listed);
    for (const { span } of dictionary.match(tokens)) {
      const shape = span.reduce((hash, at) => mix(hash, tokens[at].tag.pos), 0);
      acrossSpan(all, span, (features, place) =>
        features.push(mix(Kind.DICTIONARY, place), mix3(Kind.DICTIONARY_POS, place, shape)),
      );
    }
    return all.map((features) => new Int32Array(features));
  }

  #listsHolding(token: Token): number {
    if (token.tag.pos !== Pos.NOUN) return Number(this.#rules.isLightVerb(token));
    return 2 * Number(this.#rules.hasSuffix(token)) + 4 * Number(this.#rules.hasVerbalStem(token));
  }

  #addFrequency(features: number[], { formHash }: Token): void {
    const grades = this.#grades.get(formHash) ?? 0;
    features.push(mix(Kind.FREQUENCY, frequencyGrade(grades)), mix(Kind.LOWER_CASE, lowerCaseGrade(grades)));
    features.push(mix(Kind.INITIAL, initialGrade(grades)));
  }

  #addContext(features: number[], tokens: readonly Token[], at: number): void {
    features.push(mix(Kind.POSITION, at === 0 ? -1 : Math.floor((4 * at) / tokens.length)));
    for (let offset = -WINDOW; offset <= WINDOW; offset++) {
      if (offset === 0) continue;
      const pos = posAt(tokens, at + offset);
      features.push(mix3(Kind.NEAR_POS, offset, pos));
      if (pos === 0) continue;
      const { form, formHash } = tokens[at + offset];
      if (frequencyGrade(this.#grades.get(formHash) ?? 0) >= FREQUENT)
        features.push(mix3(Kind.NEAR_WORD, offset, formHash));
      if (pos === Pos.PUNCT && QUOTES.includes(form)) features.push(mix(Kind.QUOTED, Math.sign(offset)));
    }
  }

  #addRules(all: number[][], tokens: readonly Token[]): void {
    for (const candidate of matchPatterns(tokens, this.#language)) {
      const accepting = RULE_NAMES.flatMap((rule, id) => (this.#rules.accepts(rule, tokens, candidate) ? [id] : []));
      const together = accepting.reduce((bits, id) => bits | (1 << id), 0);
      acrossSpan(all, candidate.span, (features, place) => {
        for (const id of accepting) features.push(mix3(Kind.RULE, place, id));
        features.push(
          mix3(Kind.RULES, place, together),
          mix3(Kind.RULE_VERB, place, tokens[candidate.verb].lexemeHash),
        );
        features.push(mix3(Kind.RULE_NOUN, place, tokens[candidate.noun].lexemeHash));
      });
    }
  }

  /** The syntax rule, for the pairs that no pattern reaches as well. */
  #addArcs(all: number[][], tokens: readonly Token[], listed: readonly number[]): void {
    tokens.forEach((noun, at) => {
      const { head, tag } = noun;
      if (typeof head !== 'number' || tag.pos !== Pos.NOUN || !isComplement(noun, head)) return;
      if (Math.abs(head - at) > this.#language.reach) return;
      const role = mix(hashText(noun.deprel ?? ''), tag.category);
      acrossSpan(all, [Math.min(at, head), Math.max(at, head)], (features, place) => {
        const placed = mix(place, role);
        features.push(
          mix3(Kind.ARC, placed, listed[at] + listed[head]),
          mix3(Kind.ARC_VERB, placed, tokens[head].lexemeHash),
        );
        features.push(mix3(Kind.ARC_NOUN, mix(place, listed[head]), noun.lexemeHash));
      });
    });
  }
}
