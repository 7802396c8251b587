import { createHash, randomBytes } from 'node:crypto';
import { ConflictError, InputError, LimitError, NotFoundError } from '../document/errors.ts';
import { Collection } from '../storage/collection.ts';
import type { Store } from '../storage/store.ts';
import type { Scope } from './scopes.ts';

const FORMAT = 1;
const ID_LENGTH = 12;
const MAX_NAME_LENGTH = 100;
/** A server reads them all at once, in one page. */
const MAX_KEYS = 500;

const KEY = /^lxm_[0-9a-f]{64}$/;

export interface KeyDescription {
  /** The start of the hash: safe to show and to log. */
  readonly id: string;
  readonly name: string;
  readonly scope: Scope;
  readonly created: string;
}

export interface StoredKey extends KeyDescription {
  readonly hash: string;
}

const keysOf = (store: Store): Collection<StoredKey> => new Collection(store.table, 'keys', FORMAT);

export const looksLikeKey = (text: string): boolean => KEY.test(text);

/** A key is 256 random bits, so neither salt nor a slow hash would add anything. */
export const hashOfKey = (key: string): string => createHash('sha256').update(key).digest('hex');

export const storedKeys = (store: Store): Promise<StoredKey[]> => keysOf(store).all();

/** Oldest first. */
export async function listKeys(store: Store): Promise<KeyDescription[]> {
  const keys = (await storedKeys(store)).map(({ id, name, scope, created }) => ({ id, name, scope, created }));
  return keys.sort((a, b) => a.created.localeCompare(b.created));
}

/** The key itself is returned once and kept nowhere. */
export async function createKey(
  store: Store,
  request: { readonly name: string; readonly scope: Scope },
): Promise<KeyDescription & { readonly key: string }> {
  const name = request.name.trim().normalize();
  if (name === '' || name.length > MAX_NAME_LENGTH || /\p{Cc}/u.test(name)) {
    throw new InputError(`A key's name is one line of 1 to ${MAX_NAME_LENGTH} characters. Say who will use it.`);
  }
  if ((await storedKeys(store)).length >= MAX_KEYS) {
    throw new LimitError(`A store holds at most ${MAX_KEYS} keys. Revoke some, or sign users in with a JWT issuer.`);
  }
  for (;;) {
    const key = `lxm_${randomBytes(32).toString('hex')}`;
    const hash = hashOfKey(key);
    const description = { id: hash.slice(0, ID_LENGTH), name, scope: request.scope, created: new Date().toISOString() };
    if (await keysOf(store).put(description.id, { ...description, hash }, undefined)) return { ...description, key };
  }
}

/** By its id or name, or by the key itself, which is all that one may have of a key that leaked. */
export async function revokeKey(store: Store, which: string): Promise<KeyDescription> {
  const given = which.trim().normalize();
  const wanted = looksLikeKey(given) ? hashOfKey(given).slice(0, ID_LENGTH) : given;
  const keys = await listKeys(store);
  const byId = keys.filter(({ id }) => id === wanted.toLowerCase());
  const found = byId.length > 0 ? byId : keys.filter(({ name }) => name === wanted);
  if (found.length === 0) {
    throw new NotFoundError(
      `This store has no key "${wanted}", so nothing was revoked. Check that --store names the stack, and see lexema keys list.`,
    );
  }
  if (found.length > 1) {
    const ids = found.map(({ id }) => id).join(', ');
    throw new ConflictError(`${found.length} keys are named "${wanted}". Revoke one by its id: ${ids}.`);
  }
  await keysOf(store).remove(found[0].id);
  return found[0];
}
