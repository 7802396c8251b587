import * as english from './en/lists.ts';
import * as hungarian from './hu/lists.ts';

export interface ShortLists {
  readonly lightVerbs: readonly string[];
  readonly suffixes: readonly string[];
}

export const SHORT_LISTS: ReadonlyMap<string, ShortLists> = new Map([
  ['hu', hungarian],
  ['en', english],
]);
