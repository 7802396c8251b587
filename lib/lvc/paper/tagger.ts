import type { Lvc, Sentence } from '../../document/sentence.ts';
import type { LvcRules } from '../../languages/lvc-rules.ts';
import { entryOf } from './entries.ts';
import type { Finder } from './finders.ts';
import type { PaperResources } from './train.ts';
import { indexDerivatives, wordSet } from './words.ts';

/** Runs one of the paper's methods, and names what it finds. */
export class PaperTagger {
  readonly #find: Finder;
  readonly #rules: LvcRules;
  readonly #derivatives: ReadonlyMap<string, string>;

  constructor(find: Finder, { language, lists }: PaperResources) {
    this.#find = find;
    this.#rules = language.lvc;
    this.#derivatives = indexDerivatives(wordSet(lists['light-verbs']), language.lvc);
  }

  predict(sentence: Sentence): Lvc[] {
    return this.#find(sentence.tokens)
      .map((lvc) => ({ ...lvc, lemma: this.formOf(sentence, lvc.tokens) }))
      .sort((a, b) => a.tokens[0] - b.tokens[0]);
  }

  formOf({ tokens }: Sentence, span: readonly number[]): string {
    return entryOf(
      span.map((at) => tokens[at]),
      this.#derivatives,
      this.#rules,
    );
  }
}
