import { Pos } from '../../document/tag.ts';

/*
 * What is known of a string as a lemma, in one integer:
 *   bits 0-4    the word classes that it has in the treebank
 *   bits 5-14   for each word class, how well a dictionary attests it, 0 to 3
 *   bits 15-18  how often unlabelled text has it as a form, in lower case and capitalised, 0 to 3 each
 */

const WORD_CLASSES: readonly number[] = [Pos.NOUN, Pos.VERB, Pos.ADJ, Pos.PROPN];
const CLASS_OF_POS = Uint8Array.from({ length: Pos.X + 1 }, (_, pos) =>
  WORD_CLASSES.includes(pos) ? WORD_CLASSES.indexOf(pos) : WORD_CLASSES.length,
);

export function treebankFact(pos: number): number {
  return 1 << CLASS_OF_POS[pos];
}

export function dictionaryFact(pos: number, strength: number): number {
  return strength << (5 + 2 * CLASS_OF_POS[pos]);
}

export function frequencyFact(lowerCount: number, capitalisedCount: number): number {
  const level = (count: number): number => Number(count >= 1) + Number(count >= 4) + Number(count >= 40);
  return (level(lowerCount) << 15) | (level(capitalisedCount) << 17);
}

export const treebankClasses = (facts: number): number => facts & 31;
export const dictionaryClasses = (facts: number): number => (facts >> 5) & 1023;
export const frequencies = (facts: number): number => facts >> 15;
export const lowerCaseFrequency = (facts: number): number => (facts >> 15) & 3;
export const capitalisedFrequency = (facts: number): number => facts >> 17;

/** 0 if the string is no lemma of this part of speech, up to 7 if the treebank and the dictionary both have it. */
export function attestation(facts: number, pos: number): number {
  const wordClass = CLASS_OF_POS[pos];
  return (((facts >> wordClass) & 1) << 2) | ((facts >> (5 + 2 * wordClass)) & 3);
}
