import { charCodeAt, EMPTY_HASH, extendHash } from '../../document/hash.ts';
import type { GrammarRules } from '../../languages/grammar-rules.ts';

const PLAIN = /^[-.,\dA-Za-zÁÉÍÓÖÚÜŐŰáéíóöúüőű]*$/;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const LIGATURE = /[\ufb00-\ufb06]/g;

/** The form as clean text would spell it. */
export function cleanSpelling(text: string, rules: GrammarRules): string {
  if (PLAIN.test(text)) return text;
  const visible = text.replace(INVISIBLE, '').replace(LIGATURE, (letters) => letters.normalize('NFKC'));
  let form = visible.normalize('NFC') || text;
  for (const [wrong, right] of rules.spellingFixes) form = form.replace(wrong, right);
  return form;
}

export function capitalise(lower: string): string {
  return lower.charAt(0).toUpperCase() + lower.slice(1);
}

/** Forms of one kind inflect alike, so each kind has its own table of endings. */
export const FormKind = { lower: 0, capitalised: 1, capitals: 2, numeric: 3, symbol: 4 } as const;

const CharClass = { lower: 1, upper: 2, digit: 3 } as const;
const CACHED_CHARS = 0x2100;
const charClasses = new Uint16Array(CACHED_CHARS);

/** A letter's or digit's class; any other character stands for itself. */
function classOf(code: number): number {
  if (code < CACHED_CHARS && charClasses[code] !== 0) return charClasses[code];
  const char = String.fromCharCode(code);
  let charClass = code < CACHED_CHARS ? code + CharClass.digit + 1 : CACHED_CHARS;
  if (/\p{Lu}/u.test(char)) charClass = CharClass.upper;
  else if (/[\p{L}\p{M}]/u.test(char)) charClass = CharClass.lower;
  else if (/\p{N}/u.test(char)) charClass = CharClass.digit;
  if (code < CACHED_CHARS) charClasses[code] = charClass;
  return charClass;
}

/** Hash of the form's runs of character classes (`Xx`, `d-x`), with its FormKind in the low three bits. */
export function shapeOf(form: string): number {
  let hash = EMPTY_HASH;
  let previous = 0;
  let classesSeen = 0;
  for (let i = 0; i < form.length; i++) {
    const charClass = classOf(charCodeAt.call(form, i));
    if (charClass !== previous) hash = extendHash(hash, charClass);
    if (charClass <= CharClass.digit) classesSeen |= 1 << charClass;
    previous = charClass;
  }
  const first = classOf(form.charCodeAt(0));
  let kind: number = FormKind.lower;
  if (classesSeen === 0) kind = FormKind.symbol;
  else if (first === CharClass.digit) kind = FormKind.numeric;
  else if (first === CharClass.upper)
    kind = classesSeen & (1 << CharClass.lower) ? FormKind.capitalised : FormKind.capitals;
  return (hash << 3) | kind;
}

export function kindOf(shape: number): number {
  return shape & 7;
}

export function isCapitalised(form: string): boolean {
  return classOf(charCodeAt.call(form, 0)) === CharClass.upper;
}
