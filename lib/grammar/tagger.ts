import { LRUCache } from 'lru-cache';
import type { Sentence } from '../document/sentence.ts';
import { createTag, Pos, type Tag } from '../document/tag.ts';
import { hashLexeme, type Token } from '../document/token.ts';
import type { GrammarRules } from '../languages/grammar-rules.ts';
import { Choice, type Weights } from '../learning/choice.ts';
import type { ModelKind } from '../learning/model-file.ts';
import { attestation } from './morphology/lemma-facts.ts';
import { createLemmaFinder, type PossibleLemma } from './morphology/lemmas-of.ts';
import { Lexicon, type LexiconData } from './morphology/lexicon.ts';
import { cleanSpelling } from './morphology/spelling.ts';
import { Vocabulary } from './morphology/vocabulary.ts';
import { readingAt } from './morphology/word-records.ts';
import { describeContext } from './tagger-features.ts';

export const TAGGER_MODEL: ModelKind = { name: 'tagger', version: 1 };

export interface TaggerData {
  readonly lexicon: LexiconData;
  readonly formWeights: Weights;
  readonly contextWeights: Weights;
}

/** Outweighs any score, so that context only decides among the readings that agree best with the input. */
const CLASH_PENALTY = 1000;

/** Chooses, from left to right, one of each word's readings: part of speech, features and lemma together. */
export class Tagger {
  private readonly vocabulary: Vocabulary;
  private readonly rules: GrammarRules;
  private readonly choice: Choice;
  private readonly givenTags: LRUCache<string, Tag> = new LRUCache({ max: 4096 });
  private findLemmas: ((form: string) => PossibleLemma[]) | undefined;

  constructor(data: TaggerData, rules: GrammarRules) {
    this.vocabulary = new Vocabulary(new Lexicon(data.lexicon), data.formWeights, rules);
    this.choice = new Choice(data.contextWeights);
    this.rules = rules;
  }

  /** Fills the lemmas and tags that are undefined, in agreement with those that are given. */
  tag({ tokens }: Sentence): void {
    const { vocabulary, choice } = this;
    const { records } = vocabulary;
    const words = vocabulary.wordsOf(tokens);
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i];
      if (token.lemma !== undefined || token.upos !== undefined || token.feats !== undefined) {
        this.complete(token, this.chooseInAgreement(tokens, words, i));
      } else {
        let chosen = 0;
        if (records.readingCount(words[i]) > 1) {
          describeContext(tokens, words, i, records, choice);
          chosen = choice.decide();
        }
        const reading = readingAt(words[i], chosen);
        token.tag = records.tag(reading);
        token.upos = token.tag.upos;
        token.feats = token.tag.feats;
        token.lemma = vocabulary.lemmaOf(reading, token.form);
        token.lexemeHash = vocabulary.lemmaHashOf(reading, token.lemma);
      }
      if (token.lexeme !== undefined) token.lexemeHash = hashLexeme(token.lexeme);
    }
  }

  /** Every dictionary lemma that the form may belong to. */
  lemmasOf(form: string): PossibleLemma[] {
    this.findLemmas ??= createLemmaFinder(this.vocabulary.lexicon);
    return this.findLemmas(cleanSpelling(form, this.rules));
  }

  isVerb(lemma: string): boolean {
    return attestation(this.vocabulary.lexicon.factsOf(hashLexeme(lemma)), Pos.VERB) > 0;
  }

  private chooseInAgreement(tokens: readonly Token[], words: Int32Array, position: number): number {
    const { vocabulary, choice } = this;
    const { records } = vocabulary;
    const { form, upos, feats, lemma } = tokens[position];
    const clashesOf = (word: number): number[] =>
      records
        .readings(word)
        .map(
          (reading) =>
            4 * Number(upos !== undefined && upos !== records.tag(reading).upos) +
            2 * Number(lemma !== undefined && lemma !== vocabulary.lemmaOf(reading, form)) +
            Number(feats !== undefined && feats !== records.tag(reading).feats),
        );
    let clashes = clashesOf(words[position]);
    const isComplete = upos !== undefined && feats !== undefined && lemma !== undefined;
    if (!isComplete && Math.min(...clashes) > 1) {
      words[position] = vocabulary.widen(form);
      clashes = clashesOf(words[position]);
    }
    if (clashes.length === 1) return readingAt(words[position], 0);
    describeContext(tokens, words, position, records, choice);
    for (let i = 0; i < clashes.length; i++) choice.scores[i] -= CLASH_PENALTY * clashes[i];
    return readingAt(words[position], choice.decide());
  }

  private complete(token: Token, reading: number): void {
    const tag = this.vocabulary.records.tag(reading);
    token.lemmaGiven = token.lemma !== undefined;
    token.lemma ??= this.vocabulary.lemmaOf(reading, token.form);
    token.upos ??= tag.upos;
    token.feats ??= token.upos === tag.upos ? tag.feats : '';
    token.lexemeHash = hashLexeme(cleanSpelling(token.lemma, this.rules));
    const preverb = tag.preverb && (token.upos === 'ADV' || token.upos === 'PART');
    const key = `${token.upos} ${token.feats} ${preverb}`;
    token.tag = this.givenTags.get(key) ?? createTag(token.upos, token.feats, preverb);
    this.givenTags.set(key, token.tag);
  }
}
