import type { Language } from '../../languages/language.ts';
import { SHORT_LISTS } from '../../languages/lists.ts';
import { decodeModel } from '../../learning/model-file.ts';
import { defaultLists, LONG_LISTS, type LongLists, type LvcLists } from '../../lvc/lists.ts';
import { readBundled } from '../../storage/bundled.ts';

/** The default lists, the long ones included. They are empty for a language that we do not bundle. */
export async function loadBundledLists(language: Language): Promise<LvcLists> {
  if (!SHORT_LISTS.has(language.code)) return defaultLists(language);
  return defaultLists(language, decodeModel<LongLists>(LONG_LISTS, await readBundled(language.code, 'lists.lxm')));
}
