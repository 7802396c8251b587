import { InputError } from '../../document/errors.ts';
import type { SenseLine } from '../../document/sense-line.ts';
import { posNumber } from '../../document/tag.ts';

type LineText = Pick<SenseLine, 'left' | 'keyword' | 'right'>;

const POS_LETTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({ N: 'NOUN', V: 'VERB', A: 'ADJ', J: 'ADJ', R: 'ADV', ADJECTIVE: 'ADJ', ADVERB: 'ADV' }),
);

/** The end of a left context that is written together with the next word: an opening mark, a hyphen or a slash. */
const JOINS_NEXT = /(?:[\s\p{Ps}‘“«`]|(?:^|[\s\p{Ps}])["'»]|\S[\p{Pd}/])$/u;
const JOINS_PREVIOUS = /^(?:[\s\p{Pe}.,;:!?…”’»«]|["'](?:$|[^\p{L}\p{N}]|s\b)|[\p{Pd}/]\S)/u;

/** A label as it was meant, whatever spaces and invisible marks came with it. */
export function cleanLabel(cell: string): string {
  return cell
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();
}

export function cleanLemma(cell: string): string {
  return cleanLabel(cell)
    .toLowerCase()
    .replace(/ ?\/ ?/g, '/');
}

export function posOfName(name: string): string | undefined {
  const upper = cleanLabel(name).toUpperCase();
  return posNumber(upper) > 0 ? upper : POS_LETTERS.get(upper);
}

export function parsePos(cell: string, location: string): string | undefined {
  const pos = posOfName(cell);
  if (pos || ['', '_'].includes(cleanLabel(cell))) return pos;
  throw new InputError(
    `${location}: "${cell}" is not a part of speech. Write NOUN, VERB, ADJ or ADV, or leave it empty.`,
  );
}

/** Restores the spaces round the keyword, which spreadsheets and concordancers trim. */
export function spaced(left: string, keyword: string, right: string): LineText {
  return {
    left: left === '' || JOINS_NEXT.test(left.slice(-3)) ? left : `${left} `,
    keyword: keyword.trim(),
    right: right === '' || JOINS_PREVIOUS.test(right) ? right : ` ${right}`,
  };
}
