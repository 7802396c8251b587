import { Pos } from '../document/tag.ts';
import type { Token } from '../document/token.ts';
import type { LvcRules } from '../languages/lvc-rules.ts';

/** The guise in which a verb appears. */
export const Shape = { VERB: 0, ACTIVE: 1, PASSIVE: 2, NOMINAL: 3 } as const;
export const SHAPES: number = 4;

/** How a noun stands to its verb. Stored models hold a weight for each, so a change needs a new model version. */
// biome-ignore format: a table
export const Placement = {
  NEXT_BEFORE: 0, NEAR_BEFORE: 1, FAR_BEFORE: 2, NEXT_AFTER: 3, NEAR_AFTER: 4, FAR_AFTER: 5,
  ACROSS_PAUSE: 6, COORDINATED: 7, RELATIVE: 8, PASSIVE: 9, BEFORE_PARTICIPLE: 10, AFTER_PARTICIPLE: 11,
  NOMINAL: 12, DOUBTFUL: 13,
} as const;
export const PLACEMENTS: number = Object.keys(Placement).length;

export const NO_PREPOSITION: number = -1;

/** The way in which a noun may depend on a verb. */
export interface Link {
  /** The case or preposition that the noun would have with the finite, active verb. */
  readonly marker: string;
  readonly placement: number;
  /** The position of the preposition that is the marker. */
  readonly preposition: number;
}

export function link(marker: string, placement: number, preposition: number = NO_PREPOSITION): Link {
  return { marker, placement, preposition };
}

export const posAt = (tokens: readonly Token[], at: number): number =>
  at >= 0 && at < tokens.length ? tokens[at].tag.pos : 0;

export const isNoun = (pos: number): boolean => pos === Pos.NOUN || pos === Pos.PROPN;

export const isTimeNoun = ({ lemma = '' }: Token, rules: LvcRules): boolean =>
  rules.timeNouns?.includes(lemma) ?? false;

/** The placement of a noun in its verb's clause, by the number of other noun phrases between them. */
export function byDistance(verb: number, noun: number, nounsBetween: number): number {
  const nearest = noun < verb ? Placement.NEXT_BEFORE : Placement.NEXT_AFTER;
  return nearest + Math.min(nounsBetween, 2);
}
