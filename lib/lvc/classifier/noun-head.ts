import { EMPTY_HASH, extendHash } from '../../document/hash.ts';
import { countsOf, type Experience, hitsIn, listedNounKey, nounKey } from './experience.ts';

const MIN_COMPOUND_LETTERS = 8;
const MIN_MODIFIER_LETTERS = 2;
const MIN_HEAD_LETTERS = 4;
const MAX_HEAD_LETTERS = 20;

export function hashOfEnd(word: string, start: number): number {
  let hash = EMPTY_HASH;
  for (let at = Math.max(0, start); at < word.length; at++) hash = extendHash(hash, word.charCodeAt(at));
  return hash;
}

function isInLvc(experience: Experience, noun: number): boolean {
  return hitsIn(countsOf(experience, nounKey(noun))) > 0 || hitsIn(countsOf(experience, listedNounKey(noun))) > 0;
}

/** A compound noun goes by its last part, if that is in some LVC: `főszerepet játszik`. */
export function headOf(experience: Experience, noun: string, own: number): number {
  if (isInLvc(experience, own)) return own;
  const first = Math.max(MIN_MODIFIER_LETTERS, noun.length - MAX_HEAD_LETTERS);
  for (let start = first; start <= noun.length - MIN_HEAD_LETTERS; start++) {
    const head = hashOfEnd(noun, start);
    if (isInLvc(experience, head) && noun.length >= MIN_COMPOUND_LETTERS) return head;
  }
  return own;
}
