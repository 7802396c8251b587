import type { Token } from '../../document/token.ts';
import type { TokenisingRules } from '../../languages/tokenising-rules.ts';
import { type Abbreviations, Dot } from './abbreviations.ts';
import { Char, classAt, cleaned } from './characters.ts';
import { PAUSE, STOP } from './punctuation.ts';

const DASH: RegExp = /^[-–—―]+$/;
const SHOUTED: RegExp = /^\p{Lu}{2,}$/u;
const LIST_NUMBER: RegExp = /^\d{1,2}$/;

/** Below this length, a word between a dot and a small letter may be an abbreviation that no list has. */
const SURELY_A_WORD = 5;

export class Boundaries {
  private readonly abbreviations: Abbreviations;
  private readonly starters: ReadonlySet<string>;
  private readonly doubtful: ReadonlySet<string>;
  private readonly startsInLowerCase: boolean;

  constructor(rules: TokenisingRules, abbreviations: Abbreviations) {
    this.abbreviations = abbreviations;
    this.starters = new Set(rules.starters);
    this.doubtful = new Set(rules.doubtfulAbbreviations);
    this.startsInLowerCase = rules.startsInLowerCase;
  }

  /** Whether the newest token, which passed `mayStop` and is not the first, can end the sentence. */
  isStop(tokens: readonly Token[]): boolean {
    const { text } = tokens[tokens.length - 1];
    const previous = tokens[tokens.length - 2].text;
    if (text === '.') return tokens.length > 2 || !LIST_NUMBER.test(previous);
    if (STOP.test(text)) return previous !== '(' && previous !== '[';
    return this.abbreviations.dotAfter(text.slice(0, -1)) !== Dot.LEADING;
  }

  /** Whether the newest token shows that the dot just before it closes an abbreviation, as in `No. 5`. */
  revealsAbbreviation(tokens: readonly Token[]): boolean {
    const { text } = tokens[tokens.length - 1];
    const kind = classAt(text, 0);
    const goesOn =
      kind === Char.DIGIT || text === ',' || text === ':' || (kind === Char.LOWER && !this.startsInLowerCase);
    if (!goesOn || tokens[tokens.length - 2].text !== '.') return false;
    const word = tokens[tokens.length - 3];
    return word.end === tokens[tokens.length - 2].start && this.doubtful.has(cleaned(word.text).toLowerCase());
  }

  /** Whether a sentence starts at `next`, given the stop before it and the newest token, which is telling. */
  startsSentence(tokens: readonly Token[], stop: number, next: number): boolean {
    const word = tokens[tokens.length - 1].text;
    const mark = tokens[stop].text;
    const kind = classAt(word, 0);
    const isBare = stop === tokens.length - 2;
    const isSpaced = tokens[next - 1].spaceAfter;
    if (kind === Char.OTHER && PAUSE.test(word)) return false;

    if (mark !== '.' && !STOP.test(mark)) {
      if (kind !== Char.UPPER || !isSpaced) return false;
      const isTrailing = this.abbreviations.dotAfter(mark.slice(0, -1)) === Dot.TRAILING;
      return (isTrailing && isBare && !isShouted(word)) || this.isStarter(word);
    }
    const before = tokens[stop - 1].text;
    if (kind === Char.LOWER) {
      if (!isBare || !isSpaced || isEllipsis(mark)) return false;
      return this.startsInLowerCase || (mark === '.' && cleaned(before).length >= SURELY_A_WORD);
    }
    if (kind !== Char.UPPER) return isSpaced && !isEllipsis(mark);
    if (mark === '.') return true;
    // In capitals, nothing but the word tells a new sentence from the clause that reports a quotation.
    const mayReport = (next > stop + 1 || DASH.test(tokens[next].text)) && isShouted(word) && isShouted(before);
    const isAside = tokens[next - 1].text === ')' && tokens[0].text !== '(';
    return !(mayReport || isAside) || this.isStarter(word);
  }

  private isStarter(word: string): boolean {
    return this.starters.has(cleaned(word).toLowerCase());
  }
}

function isEllipsis(mark: string): boolean {
  return mark.endsWith('…') || mark.endsWith('..');
}

function isShouted(word: string): boolean {
  return SHOUTED.test(cleaned(word));
}
