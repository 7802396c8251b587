import type { Token } from '../../document/token.ts';
import type { TokenisingRules } from '../../languages/tokenising-rules.ts';
import { type Abbreviations, Dot } from './abbreviations.ts';
import { Char, classAt, cleaned } from './characters.ts';
import { FACE } from './patterns.ts';

const STOP: RegExp = /^[.!?…。！？]+$/;
const CLOSER: RegExp = /^[)\]}”’]+$/;
const QUOTE: RegExp = /^["'“‘«»*>]+$/;
const DASH: RegExp = /^[-–—―]+$/;
const PAUSE: RegExp = /^[,;:]$/;
const SHOUTED: RegExp = /^\p{Lu}{2,}$/u;
const FOOTNOTE: RegExp = /^(?:\[|\d{1,3})$/;

/** Below this length, a word between a dot and a small letter may be an abbreviation that no list has. */
const SURELY_A_WORD = 5;

/** A quick test of a token's last character, which every token that can end a sentence passes. */
export function mayStop(text: string): boolean {
  const code = text.charCodeAt(text.length - 1);
  return code === 0x2e || code === 0x21 || code === 0x3f || (code >= 0x2026 && STOP.test(text));
}

/** Whether the newest token still belongs with the stop before it, as a closing bracket does. */
export function trailsStop(tokens: readonly Token[]): boolean {
  const { text } = tokens[tokens.length - 1];
  const previous = tokens[tokens.length - 2];
  const kind = classAt(text, 0);
  if (kind === Char.LOWER || kind === Char.UPPER) return false;
  if (CLOSER.test(text) || FACE.test(text)) return true;
  return !previous.spaceAfter && (QUOTE.test(text) || FOOTNOTE.test(text));
}

/** Whether a token shows if a sentence has begun. Dashes and opening marks leave that to the word after them. */
export function isTelling(text: string): boolean {
  return classAt(text, 0) !== Char.OTHER || PAUSE.test(text) || /[\p{L}\p{N}]/u.test(text);
}

export class Boundaries {
  private readonly abbreviations: Abbreviations;
  private readonly starters: ReadonlySet<string>;

  constructor(rules: TokenisingRules, abbreviations: Abbreviations) {
    this.abbreviations = abbreviations;
    this.starters = new Set(rules.starters);
  }

  /** Whether the newest token, which passed `mayStop`, can end the sentence. */
  isStop(tokens: readonly Token[]): boolean {
    const { text } = tokens[tokens.length - 1];
    if (tokens.length === 1) return false;
    const previous = tokens[tokens.length - 2].text;
    if (STOP.test(text)) return previous !== '(' && previous !== '[' && !isListNumber(tokens);
    return this.abbreviations.dotAfter(text.slice(0, -1)) !== Dot.LEADING;
  }

  /** Whether a sentence starts at `next`, given the stop before it and the newest token, which is telling. */
  startsSentence(tokens: readonly Token[], stop: number, next: number): boolean {
    const word = cleaned(tokens[tokens.length - 1].text);
    if (PAUSE.test(word)) return false;
    const mark = tokens[stop].text;
    const kind = classAt(word, 0);
    const before = cleaned(tokens[stop - 1].text);
    const isBare = stop === tokens.length - 2;
    const isSpaced = tokens[next - 1].spaceAfter;

    if (!STOP.test(mark)) {
      if (kind !== Char.UPPER) return false;
      const isTrailing = this.abbreviations.dotAfter(mark.slice(0, -1)) === Dot.TRAILING;
      return isSpaced && (isTrailing && isBare && !SHOUTED.test(word) ? true : this.isStarter(word));
    }
    if (kind === Char.LOWER) return isBare && isSpaced && mark === '.' && before.length >= SURELY_A_WORD;
    if (kind !== Char.UPPER) return isSpaced && !isEllipsis(mark);
    if (mark === '.') return true;
    // In capitals, nothing but the word tells a new sentence from the clause that reports a quotation.
    const mayReport = SHOUTED.test(word) && SHOUTED.test(before) && (next > stop + 1 || DASH.test(tokens[next].text));
    const isAside = tokens[next - 1].text === ')' && tokens[0].text !== '(';
    return mayReport || isAside ? this.isStarter(word) : isSpaced || !isEllipsis(mark);
  }

  private isStarter(word: string): boolean {
    return this.starters.has(word.toLowerCase());
  }
}

function isEllipsis(mark: string): boolean {
  return mark.endsWith('…') || mark.endsWith('..');
}

function isListNumber(tokens: readonly Token[]): boolean {
  return tokens.length === 2 && tokens[1].text === '.' && /^\d{1,2}$/.test(tokens[0].text);
}
