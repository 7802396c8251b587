import { anyLanguage } from '../../languages/index.ts';
import { unpackStrings } from '../../learning/model-file.ts';
import { LIST_NAMES } from '../../lvc/lists.ts';
import { storeToRead } from '../../storage/embedded.ts';
import { bundledLists, type ListOptions, type NamedList, storedLists } from './lists.ts';
import { findLvcModel } from './stage.ts';

/** Every named list, as it is in force. Unless the store overrides it, the dictionary is the one that the model learnt. */
export async function getLists(options: ListOptions): Promise<NamedList[]> {
  const lang = anyLanguage(options?.lang).code;
  const store = storeToRead(options.store);
  const [bundled, own] = await Promise.all([bundledLists(lang), storedLists(lang, store)]);
  const learnt = own.dictionary ? undefined : (await findLvcModel(lang, store))?.model.dictionary;
  return LIST_NAMES.map((name) =>
    name === 'dictionary' && learnt
      ? { name, origin: 'model', entries: unpackStrings(learnt.entries) }
      : { name, origin: own[name] ? 'store' : 'bundled', entries: [...(own[name] ?? bundled[name])] },
  );
}
