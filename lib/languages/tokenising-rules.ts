/**
 * Patterns are matched from a token's first character, so they see nothing before it, and they must not match a space.
 * In the lists, an entry in lower case stands for any case, and a capitalised one for itself and for capitals.
 */
export interface TokenisingRules {
  /** Tokens with a shape of their own, tried before words. */
  readonly shapes: readonly RegExp[];
  /** What may stand between two runs of letters or digits within one word. */
  readonly joiners: readonly RegExp[];
  /** What a word may end in, after its last letter or digit. */
  readonly tails: readonly RegExp[];
  /** The end of a word that is a token of its own. It never matches letters alone: those are `fused`. */
  readonly clitic: RegExp;
  /** Two words written as one, with `|` between them. */
  readonly fused: readonly string[];

  /** Abbreviations, without the last dot, that lead into what follows and so never end a sentence. */
  readonly leadingAbbreviations: readonly string[];
  /** Abbreviations that end a sentence if a capital follows. */
  readonly trailingAbbreviations: readonly string[];
  /** Abbreviations that often stand before a name, so that only one of the `starters` shows a new sentence. */
  readonly nameAbbreviations: readonly string[];
  /** Abbreviations that are also words, and count only where the sentence plainly goes on, as before a number. */
  readonly doubtfulAbbreviations: readonly string[];
  /** Numerals that keep a dot after them, if the language writes ordinals so. */
  readonly ordinal: RegExp | undefined;
  /** Tokens that give up their dot when it also ends the sentence. */
  readonly yieldsDot: RegExp;
  /** Common first words that have a capital nowhere else. */
  readonly starters: readonly string[];
  /** Whether a small letter after `.`, `?` or `!` more often starts a sentence than continues one. */
  readonly startsInLowerCase: boolean;
}

export function wordList(words: string): string[] {
  return words.trim().split(/\s+/);
}
