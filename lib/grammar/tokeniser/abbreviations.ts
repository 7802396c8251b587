import type { TokenisingRules } from '../../languages/tokenising-rules.ts';
import { cleaned } from './characters.ts';

/** What the dot after a word means. All but FULL_STOP belong to the word; see `TokenisingRules` for the kinds. */
export const Dot = { FULL_STOP: 0, LEADING: 1, TRAILING: 2, BEFORE_NAME: 3 } as const;

const INITIALS: RegExp = /^(?:\p{L}|(?:\p{L}\p{Ll}?\.)+(?:\p{L}|\p{Lu}\p{Ll}))$/u;

export class Abbreviations {
  private readonly dots: Map<string, number> = new Map();
  private readonly ordinal: RegExp | undefined;

  constructor(rules: TokenisingRules) {
    this.ordinal = rules.ordinal;
    this.add(rules.nameAbbreviations, Dot.BEFORE_NAME);
    this.add(rules.trailingAbbreviations, Dot.TRAILING);
    this.add(rules.leadingAbbreviations, Dot.LEADING);
  }

  dotAfter(word: string): number {
    const form = cleaned(word);
    const listed = this.dots.get(form);
    if (listed !== undefined) return listed;
    if (this.ordinal?.test(form)) return /^\d{4}/.test(form) ? Dot.TRAILING : Dot.BEFORE_NAME;
    return INITIALS.test(form) && !this.isWord(form) ? Dot.BEFORE_NAME : Dot.FULL_STOP;
  }

  /** A small letter with an accent is a word (`ő`) far more often than an initial. */
  private isWord(form: string): boolean {
    return form.length === 1 && form > 'z' && form === form.toLowerCase();
  }

  private add(words: readonly string[], dot: number): void {
    for (const word of words) {
      for (const form of [word, word[0].toUpperCase() + word.slice(1), word.toUpperCase()]) this.dots.set(form, dot);
    }
  }
}
