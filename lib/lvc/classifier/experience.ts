import { hashText, mix, mix3 } from '../../document/hash.ts';
import { hashLexeme } from '../../document/token.ts';
import { buildIndex, type HashIndex, lookUp } from '../../learning/hash-index.ts';
import { Tallies } from '../tally.ts';
import type { Example } from './examples.ts';
import { isLvc, keyOfType, type LabelledType } from './knowledge.ts';

/** What labelled text and lists say of types, verbs and nouns. */
export interface Experience {
  /** From one of the keys below to its counts. */
  readonly counts: HashIndex;
  /** From a `slotKey` to a place in `nouns`, which holds a length and then that many hashes. */
  readonly partners: HashIndex;
  readonly nouns: Int32Array;
}

/** A verb with a marker, which any noun may fill. Slots and nouns count distinct types; the other keys, occurrences. */
export const slotKey = (verb: number, marker: number): number => mix3(1, verb, marker);
export const literalSlotKey = (verb: number, marker: number): number => mix3(2, verb, marker);
export const nounKey = (noun: number): number => mix(3, noun);
export const listedSlotKey = (verb: number, marker: number): number => mix3(4, verb, marker);
export const listedNounKey = (noun: number): number => mix(5, noun);
export const shapedKey = (type: number, shape: number): number => mix3(6, type, shape);

const MAX_COUNT = 1023;

export const countsOf = ({ counts }: Experience, key: number): number => Math.max(0, lookUp(counts, key));
export const matchesIn = (counts: number): number => counts >> 20;
export const hitsIn = (counts: number): number => (counts >> 10) & MAX_COUNT;
export const causesIn = (counts: number): number => counts & MAX_COUNT;

export function gatherExperience(examples: readonly Example[], listed: readonly LabelledType[]): Experience {
  const tallies = new Tallies();
  const partners = new Map<number, Set<number>>();
  const count = (key: number, hit: boolean, cause: boolean): void => {
    const tally = tallies.of(key);
    tally.matches++;
    tally.hits += Number(hit);
    tally.causatives += Number(cause);
  };
  const addPartner = (verb: number, marker: number, noun: number, hit: boolean): void => {
    const key = hit ? slotKey(verb, marker) : literalSlotKey(verb, marker);
    partners.set(key, (partners.get(key) ?? new Set<number>()).add(noun));
  };

  const types = new Map<number, Example>();
  for (const example of examples) {
    const { candidate, lvc, telling } = example;
    if (!lvc && !telling) continue;
    types.set(candidate.key, example);
    tallies.of(candidate.key).add(lvc);
    tallies.of(shapedKey(candidate.key, candidate.shape)).add(lvc);
  }
  const listedKeys = new Set(listed.map(keyOfType));
  for (const type of listed) {
    const [verb, noun, marker] = [hashLexeme(type.verb), hashLexeme(type.noun), hashText(type.marker)];
    count(listedSlotKey(verb, marker), isLvc(type), type.label === 'LVC.cause');
    count(listedNounKey(noun), isLvc(type), false);
    if (type.label !== 'idiom') addPartner(verb, marker, noun, isLvc(type));
  }
  for (const [key, { candidate, tokens }] of types) {
    const { hits, matches, causative } = tallies.of(key);
    const hit = 4 * hits >= matches;
    const noun = tokens[candidate.noun].lexemeHash;
    count(slotKey(candidate.verbHash, candidate.markerHash), hit, causative);
    count(nounKey(noun), hit, false);
    if (hit || (hits === 0 && !listedKeys.has(key))) addPartner(candidate.verbHash, candidate.markerHash, noun, hit);
  }

  const counts = new Map<number, number>();
  for (const [key, { matches, hits, causatives }] of tallies) {
    const scaled = (value: number): number => Math.ceil(value * Math.min(1, (MAX_COUNT - 1) / matches));
    counts.set(key, (scaled(matches) << 20) | (scaled(hits) << 10) | scaled(causatives));
  }
  const starts = new Map<number, number>();
  const nouns: number[] = [];
  for (const [key, hashes] of partners) {
    starts.set(key, nouns.length);
    nouns.push(hashes.size);
    for (const hash of hashes) nouns.push(hash);
  }
  return { counts: buildIndex(counts), partners: buildIndex(starts), nouns: Int32Array.from(nouns) };
}
