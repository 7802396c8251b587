import { hashLexeme } from '../../lib/document/token.ts';
import { dictionaryFact, frequencyFact } from '../../lib/grammar/morphology/lemma-facts.ts';

const WORD = /(?<=(\p{Ll},? )?)\p{L}+(?:-\p{L}+)*/gu;

/** Collects the lemma facts that the tagger takes from outside its treebank. */
export class DictionaryBuilder {
  /** How often each form stands in lower case, and capitalised in mid-sentence. */
  readonly forms: Map<string, [lower: number, capitalised: number]> = new Map();
  private readonly support: Map<string, Map<number, number>> = new Map();

  addText(text: string): void {
    for (const [form, midSentence] of text.matchAll(WORD)) {
      const lower = form.toLowerCase();
      const counts = this.forms.get(lower) ?? [0, 0];
      this.forms.set(lower, counts);
      if (form === lower) counts[0]++;
      else if (midSentence) counts[1]++;
    }
  }

  addLemma(lemma: string, pos: number, amount: number): void {
    const byPos = this.support.get(lemma.toLowerCase()) ?? new Map<number, number>();
    this.support.set(lemma.toLowerCase(), byPos.set(pos, (byPos.get(pos) ?? 0) + amount));
  }

  /** Strings that are no lemma are kept only if the text has them `minCount` times, which keeps the model small. */
  finish(minCount: number): Map<number, number> {
    const facts = new Map<number, number>();
    for (const [form, [lower, capitalised]] of this.forms) {
      if (lower + 2 * capitalised < minCount && !this.support.has(form)) continue;
      facts.set(hashLexeme(form), frequencyFact(lower, capitalised));
    }
    for (const [lemma, byPos] of this.support) {
      const key = hashLexeme(lemma);
      for (const [pos, amount] of byPos) {
        const strength = 1 + Number(amount >= 3) + Number(amount >= 10);
        facts.set(key, (facts.get(key) ?? 0) | dictionaryFact(pos, strength));
      }
    }
    return facts;
  }
}
