import type { Tag } from './tag.ts';

/** One analysis that a form may have. */
export interface Reading {
  readonly tag: Tag;
  /** The tag's number in the grammar model. */
  readonly tagId: number;
  readonly lemma: string;
  /** Hash of the lemma in lower case. */
  readonly lemmaHash: number;
  /** Log probability, given the form alone. */
  readonly prior: number;
}

/** All that depends on a word form alone. Worked out once, and shared by the form's tokens. */
export interface Word {
  /** The form with its spelling noise removed: composed accents, no soft hyphens, no shouting. */
  readonly form: string;
  /** Hash of `form` in lower case. */
  readonly hash: number;
  readonly shape: number;
  /** Hash of the last three letters. */
  readonly ending: number;
  /** Hash of the categories that the form is likely to have. */
  readonly ambiguity: number;
  /** The likely readings, best first. */
  readonly readings: readonly Reading[];
}

export const NO_WORD: Word = { form: '', hash: 0, shape: 0, ending: 0, ambiguity: 0, readings: [] };
