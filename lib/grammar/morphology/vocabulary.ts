import { hashText } from '../../document/hash.ts';
import { Pos } from '../../document/tag.ts';
import type { Token } from '../../document/token.ts';
import type { Word } from '../../document/word.ts';
import type { Analyser } from './analyser.ts';
import { attestation, capitalisedFrequency, lowerCaseFrequency } from './lemma-facts.ts';
import { capitalise, cleanSpelling, FormKind, kindOf } from './spelling.ts';

const CACHED_WORDS = 180_000;
const MAX_CACHED_LENGTH = 40;
/** A lone word in capitals that is no longer than this is taken for an acronym. */
const MAX_ACRONYM = 4;
/** Common words also turn up capitalised, in names and at the start of a sentence. */
const LOWER_CASE_BONUS = 6;

/** Gives tokens their Word, from a cache. */
export class Vocabulary {
  private readonly analyser: Analyser;
  /** Emptied when full: keeping a least-recently-used order costs more than all the scoring. */
  private readonly words: Map<string, Word> = new Map();

  constructor(analyser: Analyser) {
    this.analyser = analyser;
  }

  fill(tokens: readonly Token[]): void {
    let hasCapitals = false;
    for (const token of tokens) {
      token.word = this.wordOf(token.text);
      hasCapitals ||= kindOf(token.word.shape) === FormKind.capitals;
    }
    if (hasCapitals) this.restoreCase(tokens);
  }

  wordOf(text: string): Word {
    const cached = this.words.get(text);
    if (cached) return cached;
    // A slice keeps all of its parent alive, which here is a chunk of the input, so the cache gets a copy.
    const copy = ` ${text}`.slice(1);
    const word = this.analyser.analyse(cleanSpelling(copy, this.analyser.rules));
    if (this.words.size === CACHED_WORDS) this.words.clear();
    if (copy.length <= MAX_CACHED_LENGTH) this.words.set(copy, word);
    return word;
  }

  /** Text in capitals is analysed as it would normally be written. */
  private restoreCase(tokens: readonly Token[]): void {
    const cased = tokens.filter(({ word }) => word.form.toLowerCase() !== word.form.toUpperCase());
    const loud = cased.map(({ word }) => word.form === word.form.toUpperCase());
    const allLoud = !loud.includes(false);
    const inRun = (i: number, step: number): boolean => loud[i + step] && cased[i + step].text.length > 1;
    const shouted = cased.map((_, i) => loud[i] && (allLoud || inRun(i, -1) || inRun(i, 1)));
    cased.forEach((token, i) => {
      const { form } = token.word;
      if (!loud[i]) return;
      // Beside ordinary words, a short form in capitals is usually meant so: "the US DOJ".
      if (!allLoud && form.length <= MAX_ACRONYM && (!shouted[i] || this.analyser.lexicon.countOf(form) > 2)) return;
      const usual = this.usualSpelling(form, shouted[i] && form.length > MAX_ACRONYM);
      token.word = this.wordOf(i === 0 ? capitalise(usual) : usual);
    });
  }

  private usualSpelling(form: string, lowerIfUnknown: boolean): string {
    const { lexicon } = this.analyser;
    const lower = form.toLowerCase();
    const titled = capitalise(lower);
    const suffixed = form.replace(/-[^-]+$/, (suffix) => suffix.toLowerCase());
    const spellings = [lower, titled, suffixed, form];
    const counts = spellings.map((spelling) => lexicon.countOf(spelling));
    counts[0] *= LOWER_CASE_BONUS;
    const most = Math.max(...counts);
    if (most > 0) return spellings[counts.indexOf(most)];
    if (suffixed !== form && lexicon.countOf(form.slice(0, form.lastIndexOf('-'))) > 0) return suffixed;
    if (form.length < MAX_ACRONYM) return form;

    const facts = lexicon.factsOf(hashText(lower));
    if (lowerCaseFrequency(facts) > 0 && lowerCaseFrequency(facts) >= capitalisedFrequency(facts)) return lower;
    const support = (spelling: string): number => {
      const [{ lemmaHash, tag }] = this.wordOf(spelling).readings;
      const isName = tag.pos === Pos.PROPN;
      return isName === (spelling === titled) ? attestation(lexicon.factsOf(lemmaHash), tag.pos) : 0;
    };
    if (support(titled) > support(lower)) return titled;
    if (support(lower) > 0) return lower;
    if (capitalisedFrequency(facts) > 0) return titled;
    return lowerIfUnknown ? lower : form;
  }
}
