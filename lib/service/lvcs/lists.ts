import { InputError, LimitError } from '../../document/errors.ts';
import { anyLanguage } from '../../languages/index.ts';
import { decodeModel, encodeModel, type ModelKind } from '../../learning/model-file.ts';
import { LIST_NAMES, type ListName, type LvcLists } from '../../lvc/lists.ts';
import { Collection } from '../../storage/collection.ts';
import { openStore } from '../../storage/embedded.ts';
import { StorageError } from '../../storage/errors.ts';
import { keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import { loadArtifact, saveArtifact } from '../models/artifacts.ts';
import { announceChange } from '../models/revision.ts';
import { once } from '../once.ts';
import type { TagOptions } from '../tag.ts';
import { loadBundledLists } from './bundled-lists.ts';

export const MAX_LIST_ENTRIES: number = 500_000;
const MAX_ENTRY_LENGTH = 200;
const ONE_WORD_LISTS: readonly ListName[] = ['light-verbs', 'suffixes'];
const FORMAT = 1;
const LIST_FILE: ModelKind = { name: 'list', version: 1 };

export type ListOptions = Pick<TagOptions, 'lang' | 'store'>;

export interface NamedList {
  readonly name: ListName;
  readonly origin: 'bundled' | 'model' | 'store';
  readonly entries: readonly string[];
}

/** A list may outgrow a record, so the record names a file. */
const listRecords = ({ table }: Store, lang: string): Collection<{ artifact: string }> =>
  new Collection(table, `lists/${keyPart(lang)}`, FORMAT);

export const bundledLists: (lang: string) => Promise<LvcLists> = once((lang) => loadBundledLists(anyLanguage(lang)));

/** The lists that the store overrides. */
export async function storedLists(lang: string, store?: Store): Promise<Partial<LvcLists>> {
  if (!store) return {};
  const records = await listRecords(store, lang).getMany(LIST_NAMES.map(keyPart));
  const lists: Partial<Record<ListName, readonly string[]>> = {};
  for (const [at, name] of LIST_NAMES.entries()) {
    const record = records[at];
    if (!record) continue;
    const file = await loadArtifact(store, record.value.artifact, (bytes) =>
      decodeModel<{ entries: string[] }>(LIST_FILE, bytes),
    );
    if (!file)
      throw new StorageError(`The store has lost the file of its list "${name}". Set the list again, or reset it.`);
    lists[name] = file.entries;
  }
  return lists;
}

function checkName(name: ListName): void {
  if (!LIST_NAMES.includes(name)) throw new InputError(`Unknown list "${name}". Use one of: ${LIST_NAMES.join(', ')}.`);
}

function cleanEntry(name: ListName, given: string): string {
  if (typeof given !== 'string') throw new InputError(`An entry of a list must be a string, not ${typeof given}.`);
  if (given.length > MAX_ENTRY_LENGTH) {
    throw new LimitError(
      `"${given.slice(0, 40)}…" is over ${MAX_ENTRY_LENGTH} characters. Put one entry on each line.`,
    );
  }
  const entry = given.normalize().trim();
  if (/[\p{Cc};]|,\D/u.test(entry) || (ONE_WORD_LISTS.includes(name) && /\s/.test(entry))) {
    throw new InputError(
      `"${entry}" looks like more than one entry of ${name}. Put one on each line, and nothing else.`,
    );
  }
  return name === 'suffixes' ? entry.replace(/^-/, '') : entry.replace(/\s+/g, ' ');
}

/** Puts these entries in the place of a list. A fault in them stores nothing. */
export async function setList(
  name: ListName,
  given: readonly string[],
  options: ListOptions & { store?: string | Store },
): Promise<NamedList> {
  const lang = anyLanguage(options?.lang).code;
  checkName(name);
  if (!Array.isArray(given)) throw new InputError('Give the entries of the list as an array of strings.');
  if (given.length > MAX_LIST_ENTRIES) throw new LimitError(`A list may have ${MAX_LIST_ENTRIES} entries. Shorten it.`);
  const entries = [...new Set(given.map((entry) => cleanEntry(name, entry)))].filter(Boolean);
  if (entries.length === 0)
    throw new InputError(`The new list of ${name} is empty. To go back to the bundled one, reset it.`);
  const store = openStore(options.store);
  const artifact = await saveArtifact(store, encodeModel(LIST_FILE, { entries }));
  await listRecords(store, lang).update(keyPart(name), () => ({ artifact }));
  await announceChange(store, lang);
  return { name, origin: 'store', entries };
}

/** Goes back to the bundled list. False if the store did not override it. */
export async function resetList(name: ListName, options: ListOptions & { store?: string | Store }): Promise<boolean> {
  const lang = anyLanguage(options?.lang).code;
  checkName(name);
  const store = openStore(options.store);
  if (!(await listRecords(store, lang).remove(keyPart(name)))) return false;
  await announceChange(store, lang);
  return true;
}
