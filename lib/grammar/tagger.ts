import { LRUCache } from 'lru-cache';
import type { Sentence } from '../document/sentence.ts';
import { createTag, Pos, type Tag } from '../document/tag.ts';
import { hashLexeme, type Token } from '../document/token.ts';
import type { Reading } from '../document/word.ts';
import type { GrammarRules } from '../languages/grammar-rules.ts';
import { Choice, type Weights } from '../learning/choice.ts';
import type { ModelKind } from '../learning/model-file.ts';
import { Analyser } from './morphology/analyser.ts';
import { attestation } from './morphology/lemma-facts.ts';
import { createLemmaFinder, type PossibleLemma } from './morphology/lemmas-of.ts';
import { Lexicon, type LexiconData } from './morphology/lexicon.ts';
import { cleanSpelling } from './morphology/spelling.ts';
import { Vocabulary } from './morphology/vocabulary.ts';
import { describeContext } from './tagger-features.ts';

export const TAGGER_MODEL: ModelKind = { name: 'tagger', version: 1 };

export interface TaggerData {
  readonly lexicon: LexiconData;
  readonly formWeights: Weights;
  readonly contextWeights: Weights;
}

const WIDE_SEARCH = 40;

/** Chooses, from left to right, one of each word's readings: part of speech, features and lemma together. */
export class Tagger {
  private readonly analyser: Analyser;
  private readonly vocabulary: Vocabulary;
  private readonly weights: Weights;
  private readonly rules: GrammarRules;
  private readonly choice: Choice = new Choice();
  private readonly givenTags: LRUCache<string, Tag> = new LRUCache({ max: 4096 });
  private findLemmas: ((form: string) => PossibleLemma[]) | undefined;

  constructor(data: TaggerData, rules: GrammarRules) {
    this.analyser = new Analyser(new Lexicon(data.lexicon), data.formWeights, rules);
    this.vocabulary = new Vocabulary(this.analyser);
    this.weights = data.contextWeights;
    this.rules = rules;
  }

  /** Fills the lemmas and tags that are undefined, in agreement with those that are given. */
  tag({ tokens }: Sentence): void {
    this.vocabulary.fill(tokens);
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i];
      if (token.lemma !== undefined || token.upos !== undefined || token.feats !== undefined) {
        this.complete(token, this.choose(tokens, i, this.readingsThatAgree(token)));
      } else {
        const { tag, lemma, lemmaHash } = this.choose(tokens, i, token.word.readings);
        token.tag = tag;
        token.upos = tag.upos;
        token.feats = tag.feats;
        token.lemma = lemma;
        token.lexemeHash = lemmaHash;
      }
      if (token.lexeme !== undefined) token.lexemeHash = hashLexeme(token.lexeme);
    }
  }

  /** Every dictionary lemma that the form may belong to. */
  lemmasOf(form: string): PossibleLemma[] {
    this.findLemmas ??= createLemmaFinder(this.analyser.lexicon);
    return this.findLemmas(cleanSpelling(form, this.rules));
  }

  isVerb(lemma: string): boolean {
    return attestation(this.analyser.lexicon.factsOf(hashLexeme(lemma)), Pos.VERB) > 0;
  }

  private choose(tokens: readonly Token[], position: number, readings: readonly Reading[]): Reading {
    if (readings.length === 1) return readings[0];
    describeContext(tokens, position, readings, this.choice);
    return readings[this.choice.decide(this.weights)];
  }

  /** The readings that agree best with the given columns; the part of speech counts most. */
  private readingsThatAgree({ word, upos, feats, lemma }: Token): readonly Reading[] {
    const clashes = (reading: Reading): number =>
      4 * Number(upos !== undefined && upos !== reading.tag.upos) +
      2 * Number(lemma !== undefined && lemma !== reading.lemma) +
      Number(feats !== undefined && feats !== reading.tag.feats);
    const complete = upos !== undefined && feats !== undefined && lemma !== undefined;
    const enough = complete || word.readings.some((reading) => clashes(reading) <= 1);
    const readings = enough ? word.readings : this.analyser.readingsOf(word.form, WIDE_SEARCH, 1e-12);
    const fewest = Math.min(...readings.map(clashes));
    return readings.filter((reading) => clashes(reading) === fewest);
  }

  private complete(token: Token, { tag, lemma }: Reading): void {
    token.lemmaGiven = token.lemma !== undefined;
    token.lemma ??= lemma;
    token.upos ??= tag.upos;
    token.feats ??= token.upos === tag.upos ? tag.feats : '';
    token.lexemeHash = hashLexeme(cleanSpelling(token.lemma, this.rules));
    const preverb = tag.preverb && (token.upos === 'ADV' || token.upos === 'PART');
    const key = `${token.upos} ${token.feats} ${preverb}`;
    token.tag = this.givenTags.get(key) ?? createTag(token.upos, token.feats, preverb);
    this.givenTags.set(key, token.tag);
  }
}
