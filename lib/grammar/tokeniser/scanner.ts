import type { TokenisingRules } from '../../languages/tokenising-rules.ts';
import { Abbreviations, Dot } from './abbreviations.ts';
import { Char, classAt, classOf, cleaned } from './characters.ts';
import { compilePatterns, type TokenPatterns } from './patterns.ts';

/** Longer tokens are cut, in UTF-16 units. The scanner also looks no further than this from a token's start. */
export const MAX_TOKEN_LENGTH: number = 512;

const COMMA = 0x2c;
const DOT = 0x2e;
const OUTLINES = 1 << 14;

/** A number made of a word's length and outer letters: enough to rule out most words without a look-up. */
function outline(text: string, start: number, end: number): number {
  const letters = ((text.charCodeAt(start) & 31) << 5) | (text.charCodeAt(end - 1) & 31);
  return ((letters << 4) + end - start) & (OUTLINES - 1);
}

function matchLength(pattern: RegExp, text: string): number {
  pattern.lastIndex = 0;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** Where the last `count` visible characters of a word begin. */
function startOfLast(word: string, count: number): number {
  let index = word.length;
  for (let left = count; left > 0; ) if (classAt(word, --index) !== Char.INVISIBLE) left--;
  return index;
}

/** Finds where a token ends. It reads nothing before the token, and nothing past the next space. */
export class Scanner {
  readonly abbreviations: Abbreviations;
  private readonly patterns: TokenPatterns;
  private readonly clitic: RegExp;
  /** The length of the second word in each fused form. */
  private readonly fused: Map<string, number> = new Map();
  private readonly fusedOutlines: Uint8Array = new Uint8Array(OUTLINES);

  constructor(rules: TokenisingRules) {
    this.abbreviations = new Abbreviations(rules);
    this.patterns = compilePatterns(rules);
    this.clitic = rules.clitic;
    for (const entry of rules.fused) {
      const [first, second] = entry.split('|');
      const form = first + second;
      this.fused.set(form, second.length);
      this.fusedOutlines[outline(form, 0, form.length)] = 1;
    }
  }

  tokenEnd(text: string, start: number): number {
    const limit = Math.min(text.length, start + MAX_TOKEN_LENGTH - 2);
    let end = start;
    let code = 0;
    for (; end < limit; end++) {
      code = text.charCodeAt(end);
      const kind = classOf(code);
      if (kind !== Char.LOWER && kind !== Char.UPPER) break;
    }
    if (end === start) {
      if (classAt(text, start + 1) >= Char.SPACE) return start + 1;
    } else if (end < limit && this.fusedOutlines[outline(text, start, end)] === 0) {
      if (code === COMMA || classOf(code) >= Char.SPACE) return end;
      if (code === DOT && classAt(text, end + 1) >= Char.SPACE) {
        return this.keepsDot(text.slice(start, end)) ? end + 1 : end;
      }
    }
    const cut = start + MAX_TOKEN_LENGTH;
    const splitsPair = cut <= text.length && (text.charCodeAt(cut - 1) & 0xfc00) === 0xd800;
    return start + this.firstTokenLength(text.slice(start, splitsPair ? cut - 1 : cut));
  }

  private firstTokenLength(text: string): number {
    const shape = matchLength(this.patterns.shape, text);
    if (shape > 0) return shape;
    const length = matchLength(this.patterns.word, text);
    if (length === 0) return matchLength(this.patterns.mark, text);

    const word = text.slice(0, length);
    const form = cleaned(word);
    const second = this.clitic.exec(form)?.[0].length ?? this.fused.get(form.toLowerCase());
    if (second !== undefined) return startOfLast(word, second);
    const hasDot = text[length] === '.' && !text.startsWith('...', length);
    return hasDot && this.keepsDot(word) ? length + 1 : length;
  }

  private keepsDot(word: string): boolean {
    return this.abbreviations.dotAfter(word) !== Dot.FULL_STOP;
  }
}
