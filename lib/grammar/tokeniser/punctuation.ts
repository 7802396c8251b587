import type { Token } from '../../document/token.ts';
import { Char, classAt } from './characters.ts';
import { FACE } from './patterns.ts';

export const STOP: RegExp = /^[.!?…。！？]+$/;
const CLOSER: RegExp = /^[)\]}”’]+$/;
const QUOTE: RegExp = /^["'“‘«»*>]+$/;
export const PAUSE: RegExp = /^[,;:]$/;
const FOOTNOTE: RegExp = /^(?:\[|\d{1,3})$/;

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

/** A straight quotation mark with a space on both sides closes only if the sentence has opened one. */
export function closesQuotation(tokens: readonly Token[], index: number): boolean {
  if (tokens[index].text !== '"' || !tokens[index].spaceAfter) return false;
  let isOpen = false;
  for (let i = 0; i < index; i++) if (tokens[i].text === '"' || tokens[i].text === '„') isOpen = !isOpen;
  return isOpen;
}

/** Whether a token shows if a sentence has begun. Dashes and opening marks leave that to the word after them. */
export function isTelling(text: string): boolean {
  return classAt(text, 0) !== Char.OTHER || PAUSE.test(text) || /[\p{L}\p{N}]/u.test(text);
}
