import * as english from './en/lists.ts';
import * as hungarian from './hu/lists.ts';

export interface ShortLists {
  readonly lightVerbs: readonly string[];
  readonly suffixes: readonly string[];
  /** Words that an entry of the LVC dictionary may have or lack. */
  readonly articles: readonly string[];
}

export const SHORT_LISTS: ReadonlyMap<string, ShortLists> = new Map([
  ['hu', hungarian],
  ['en', english],
]);
