import { Pos, type Tag } from '../../document/tag.ts';
import { hashLexeme, type Token } from '../../document/token.ts';
import type { GrammarRules } from '../../languages/grammar-rules.ts';
import type { Weights } from '../../learning/choice.ts';
import { Analyser, USUAL_BEAM, WIDE_BEAM } from './analyser.ts';
import { restoreCase, type Spellings } from './capitals.ts';
import { attestation } from './lemma-facts.ts';
import type { Lexicon } from './lexicon.ts';
import { applyRule } from './rule.ts';
import { cleanSpelling, FormKind, kindOf } from './spelling.ts';
import { TextTable } from './text-table.ts';
import { ReadingField, readingAt, SAME_TEXT, WordField, WordRecords } from './word-records.ts';

/** About 300,000 forms. The cache then starts afresh, which costs less than keeping an order of use. */
const MAX_RECORD_FIELDS = 4_000_000;
/** Longer lemmas are made anew each time, so that no input can fill memory with them. */
const MAX_CACHED_LEMMA = 40;
/** A flag on a reading's rule: its lemma is not the one that the rule makes. */
const STEM_CHANGED = 1 << 30;

/** Analyses each form once. */
export class Vocabulary implements Spellings {
  readonly lexicon: Lexicon;
  readonly records: WordRecords;
  private readonly rules: GrammarRules;
  private readonly analyser: Analyser;
  private readonly known: TextTable = new TextTable();
  private words: Int32Array = new Int32Array(512);

  constructor(lexicon: Lexicon, weights: Weights, rules: GrammarRules) {
    this.lexicon = lexicon;
    this.rules = rules;
    this.records = new WordRecords(lexicon.tags);
    this.analyser = new Analyser(lexicon, weights, this.records);
  }

  /** Gives the tokens their clean forms, and returns their words, which are good until the next call. */
  wordsOf(tokens: readonly Token[]): Int32Array {
    if (this.records.size > MAX_RECORD_FIELDS) {
      this.records.clear();
      this.known.clear();
    }
    if (tokens.length > this.words.length) this.words = new Int32Array(tokens.length);
    const { words } = this;
    for (let i = 0; i < tokens.length; i++) words[i] = this.known.intern(tokens[i].text, this.analyse);
    const { fields } = this.records;
    let hasCapitals = false;
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i];
      token.form = fields[words[i] + WordField.untidy] === 0 ? token.text : cleanSpelling(token.text, this.rules);
      token.formHash = fields[words[i] + WordField.hash];
      hasCapitals ||= kindOf(fields[words[i] + WordField.shape]) === FormKind.capitals && token.form.length > 1;
    }
    if (hasCapitals) this.restoreCases(tokens);
    return words;
  }

  /** A word with every reading that the form could have, however unlikely. */
  widen(form: string): number {
    return this.analyser.analyse(form, WIDE_BEAM);
  }

  bestReading(form: string): { tag: Tag; lemmaHash: number } {
    const reading = readingAt(this.known.intern(form, this.analyse), 0);
    return { tag: this.records.tag(reading), lemmaHash: this.records.lemmaHash(reading) };
  }

  /** `form` is that of the reading's word. */
  lemmaOf(reading: number, form: string): string {
    const { fields, strings } = this.records;
    const place = fields[reading + ReadingField.lemma];
    if (place !== 0) return place === SAME_TEXT ? form : strings[place];
    const rule = this.lexicon.rule(fields[reading + ReadingField.rule] & ~STEM_CHANGED);
    const stem = applyRule(rule, form);
    const isDoubtful =
      rule.stripLength > 0 && rule.tag.pos !== Pos.PROPN && !this.isLemma(this.records.lemmaHash(reading), rule.tag);
    const lemma = isDoubtful ? this.changeStem(stem, rule.tag) : stem;
    if (lemma !== stem) fields[reading + ReadingField.rule] |= STEM_CHANGED;
    if (lemma === form) fields[reading + ReadingField.lemma] = SAME_TEXT;
    else if (lemma.length <= MAX_CACHED_LEMMA) fields[reading + ReadingField.lemma] = this.records.addString(lemma);
    return lemma;
  }

  /** The hash of what `lemmaOf` gave. */
  lemmaHashOf(reading: number, lemma: string): number {
    const stemChanged = this.records.fields[reading + ReadingField.rule] & STEM_CHANGED;
    return stemChanged ? hashLexeme(lemma) : this.records.lemmaHash(reading);
  }

  private readonly analyse = (text: string): number => {
    const form = cleanSpelling(text, this.rules);
    const word = this.analyser.analyse(form, USUAL_BEAM);
    if (form !== text) this.records.fields[word + WordField.untidy] = 1;
    return word;
  };

  private isLemma(hash: number, tag: Tag): boolean {
    return attestation(this.lexicon.factsOf(hash), tag.pos) > 0;
  }

  private changeStem(stem: string, tag: Tag): string {
    for (const [pattern, replacement] of this.rules.stemChanges) {
      const lemma = pattern.test(stem) ? stem.replace(pattern, replacement) : stem;
      if (lemma !== stem && this.isLemma(hashLexeme(lemma), tag)) return lemma;
    }
    return stem;
  }

  /** Text in capitals is analysed as it would normally be written. */
  private restoreCases(tokens: readonly Token[]): void {
    const cased: { form: string; loud: boolean; position: number }[] = [];
    for (let position = 0; position < tokens.length; position++) {
      const kind = kindOf(this.records.fields[this.words[position] + WordField.shape]);
      const { form } = tokens[position];
      if (kind === FormKind.symbol || (kind === FormKind.numeric && !/\p{L}/u.test(form))) continue;
      cased.push({
        form,
        position,
        loud: kind === FormKind.capitals || (kind === FormKind.numeric && !/\p{Ll}/u.test(form)),
      });
    }
    const allLoud = cased.every(({ loud }) => loud);
    cased.forEach(({ loud, position }, i) => {
      if (!loud) return;
      const token = tokens[position];
      token.form = cleanSpelling(restoreCase(cased, i, allLoud, this), this.rules);
      this.words[position] = this.known.intern(token.form, this.analyse);
    });
  }
}
