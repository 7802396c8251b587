import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { Collection } from '../../storage/collection.ts';
import { keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';

const FORMAT = 1;

/** Matters only if a trainer died between making a model live and saying so. */
const MAX_AGE_MS = 60_000;
const LANGUAGES_KEPT = 32;
const NO_STORE = {};

interface Snapshot<Value> {
  readonly value: Promise<Value>;
  readonly revision?: number | undefined;
  readonly expires: number;
}

type Snapshots<Value> = WeakMap<object, LRUCache<string, Snapshot<Value>>>;

function snapshotsOf<Value>(all: Snapshots<Value>, store: Store | undefined): LRUCache<string, Snapshot<Value>> {
  const ofStore = all.get(store ?? NO_STORE) ?? new LRUCache({ max: LANGUAGES_KEPT });
  all.set(store ?? NO_STORE, ofStore);
  return ofStore;
}

function remember<Value>(
  cache: LRUCache<string, Snapshot<Value>>,
  lang: string,
  snapshot: Snapshot<Value>,
): Promise<Value> {
  cache.set(lang, snapshot);
  snapshot.value.catch(() => cache.peek(lang) === snapshot && cache.delete(lang));
  return snapshot.value;
}

/** One item a language, so that one read tells whether anything cached for it is current. */
const revisions = ({ table }: Store): Collection<string> => new Collection(table, 'revisions', FORMAT);

const lastRead: Snapshots<number | undefined> = new WeakMap();

function revisionOf(store: Store, lang: string): Promise<number | undefined> {
  const cache = snapshotsOf(lastRead, store);
  const known = cache.get(lang);
  if (known && Date.now() < known.expires) return known.value;
  const value = revisions(store)
    .get(keyPart(lang))
    .then((item) => item?.version);
  return store.remote?.recheckMs
    ? remember(cache, lang, { value, expires: Date.now() + store.remote.recheckMs })
    : value;
}

/** The languages that have had a model or a list of their own. */
export async function changedLanguages(store: Store): Promise<string[]> {
  return [...(await revisions(store).entries()).keys()];
}

/** Tells running processes that a live model or a list of the language has changed. */
export async function announceChange(store: Store, lang: string): Promise<void> {
  await revisions(store).update(keyPart(lang), () => randomUUID());
  snapshotsOf(lastRead, store).delete(lang);
}

/** Keeps what is loaded from a store until a change is announced. A failure is not remembered. */
export function untilChanged<Value>(
  load: (lang: string, store?: Store) => Promise<Value>,
): (lang: string, store?: Store) => Promise<Value> {
  const snapshots: Snapshots<Value> = new WeakMap();
  return async (lang, store) => {
    const cache = snapshotsOf(snapshots, store);
    const revision = store && (await revisionOf(store, lang));
    const known = cache.get(lang);
    if (known && known.revision === revision && Date.now() < known.expires) return known.value;
    const expires = store ? Date.now() + MAX_AGE_MS : Number.POSITIVE_INFINITY;
    return remember(cache, lang, { value: load(lang, store), revision, expires });
  };
}
