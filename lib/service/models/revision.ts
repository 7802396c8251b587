import { randomUUID } from 'node:crypto';
import { Collection } from '../../storage/collection.ts';
import { keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';

const FORMAT = 1;

/** Matters only if a trainer died between making a model live and saying so. */
const MAX_AGE_MS = 60_000;
const NO_STORE = {};

interface Snapshot<Value> {
  readonly value: Promise<Value>;
  readonly revision: number | undefined;
  readonly expires: number;
}

/** One item a language, so that one read tells whether anything cached for it is current. */
const revisions = ({ table }: Store): Collection<string> => new Collection(table, 'revisions', FORMAT);

/** Tells running processes that a live model or a list of the language has changed. */
export async function announceChange(store: Store, lang: string): Promise<void> {
  await revisions(store).update(keyPart(lang), () => randomUUID());
}

/** Keeps what is loaded from a store until a change is announced. A failure is not remembered. */
export function untilChanged<Value>(
  load: (lang: string, store?: Store) => Promise<Value>,
): (lang: string, store?: Store) => Promise<Value> {
  const snapshots = new WeakMap<object, Map<string, Snapshot<Value>>>();
  return async (lang, store) => {
    const ofStore = snapshots.get(store ?? NO_STORE) ?? new Map<string, Snapshot<Value>>();
    snapshots.set(store ?? NO_STORE, ofStore);
    const revision = store && (await revisions(store).get(keyPart(lang)))?.version;
    const known = ofStore.get(lang);
    if (known && known.revision === revision && Date.now() < known.expires) return known.value;
    const value = load(lang, store);
    ofStore.set(lang, { value, revision, expires: store ? Date.now() + MAX_AGE_MS : Number.POSITIVE_INFINITY });
    value.catch(() => ofStore.delete(lang));
    return value;
  };
}
