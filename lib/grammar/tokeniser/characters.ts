// biome-ignore format: a table
export const Char = {
  OTHER: 0, LOWER: 1, UPPER: 2, DIGIT: 3,
  /** Part of a word when inside one, and otherwise nothing: a soft hyphen, a joiner, a direction mark. */
  INVISIBLE: 4,
  SPACE: 5, LINE_BREAK: 6, PARAGRAPH_BREAK: 7,
} as const;

/** The invisible characters, as the inside of a pattern's class. */
export const INVISIBLES: string = '\\u00ad\\u200c-\\u200f\\u202a-\\u202e\\u2060-\\u2069';
/** All that parts tokens, likewise. Control characters and the zero-width space count as spaces. */
export const SPACES: string = '\\s\\p{Cc}\\u200b';

const PATTERNS: readonly (readonly [RegExp, number])[] = [
  [/\u2029/, Char.PARAGRAPH_BREAK],
  [/[\n\r\v\f\u0085\u2028]/, Char.LINE_BREAK],
  [new RegExp(`[${SPACES}]`, 'u'), Char.SPACE],
  [new RegExp(`[${INVISIBLES}]`, 'u'), Char.INVISIBLE],
  [/\p{Ll}/u, Char.LOWER],
  [/\p{L}/u, Char.UPPER],
  [/\d/, Char.DIGIT],
];

const UNSEEN = 255;
const classes: Uint8Array = new Uint8Array(0x10000).fill(UNSEEN);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  classes[code] = PATTERNS.find(([pattern]) => pattern.test(character))?.[1] ?? Char.OTHER;
  return classes[code];
}

/** The class of a UTF-16 unit. Letters that have no case count as capitals, since they can start a sentence. */
export function classOf(code: number): number {
  const known = classes[code];
  return known === UNSEEN ? classify(code) : known;
}

export function classAt(text: string, index: number): number {
  return index < text.length ? classOf(text.charCodeAt(index)) : Char.SPACE;
}

const EVERY_INVISIBLE: RegExp = new RegExp(`[${INVISIBLES}]`, 'gu');

/** A word as the lists spell it: accents composed, nothing invisible. */
export function cleaned(word: string): string {
  for (let i = 0; i < word.length; i++) {
    const code = word.charCodeAt(i);
    if (code >= 0x300 || code === 0xad) return word.replace(EVERY_INVISIBLE, '').normalize('NFC');
  }
  return word;
}
