import type { Language } from '../languages/language.ts';
import { SHORT_LISTS } from '../languages/lists.ts';
import { type ModelKind, unpackStrings } from '../learning/model-file.ts';

export const LIST_NAMES = ['light-verbs', 'suffixes', 'stems', 'names', 'dictionary'] as const;
export type ListName = (typeof LIST_NAMES)[number];

/**
 * Entries are plain strings, in any letter case.
 * - `light-verbs`: lexemes. `suffixes`: endings of nouns.
 * - `stems`: nouns that derive from a verb. `names`: words in the names of people, companies and places.
 * - `dictionary`: LVCs as they are cited (`döntést hoz`, `take into account`). While it is empty, a model uses the
 *   dictionary that it learnt.
 */
export type LvcLists = Readonly<Record<ListName, readonly string[]>>;

export const LONG_LISTS: ModelKind = { name: 'LVC lists', version: 1 };

/** The defaults that are too long for code, as packed strings. */
export interface LongLists {
  readonly stems: Uint8Array;
  readonly names: Uint8Array;
}

/** Without `long` there are no stems or names: `loadBundledLists` gives them all. */
export function defaultLists(language: Language, long?: LongLists): LvcLists {
  const short = SHORT_LISTS.get(language.code);
  return {
    'light-verbs': short?.lightVerbs ?? [],
    suffixes: short?.suffixes ?? [],
    stems: long ? unpackStrings(long.stems) : [],
    names: long ? unpackStrings(long.names) : [],
    dictionary: [],
  };
}
