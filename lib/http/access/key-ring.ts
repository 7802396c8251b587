import { hashOfKey, type StoredKey, storedKeys } from '../../service/keys.ts';
import { REVOCATION_SECONDS, scopesGrantedBy } from '../../service/scopes.ts';
import type { Store } from '../../storage/store.ts';
import { type Caller, CredentialError } from './caller.ts';
import { Snapshot } from './snapshot.ts';

/** Holds all the store's keys, so that a wrong one needs neither a look-up nor a place in memory. */
export function keyChecker(store: Store): (key: string) => Promise<Caller> {
  const ring = new Snapshot<Map<string, StoredKey>>(
    async () => new Map((await storedKeys(store)).map((stored) => [stored.hash, stored])),
    REVOCATION_SECONDS,
  );
  return async (key) => {
    const hash = hashOfKey(key);
    const found = (await ring.current()).get(hash) ?? (await ring.renewed()).get(hash);
    if (!found) throw new CredentialError('This key is unknown or revoked. Make another with "lexema keys create".');
    return { kind: 'key', keyId: found.id, scopes: scopesGrantedBy([found.scope]) };
  };
}
