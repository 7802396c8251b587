import { looksLikeKey } from '../../service/keys.ts';
import { SCOPES } from '../../service/scopes.ts';
import type { Store } from '../../storage/store.ts';
import { type Caller, CredentialError } from './caller.ts';
import { keyChecker } from './key-ring.ts';
import type { AccessPolicy } from './policy.ts';
import { tokenChecker } from './tokens.ts';

type Identify = (authorization: string | undefined) => Promise<Caller>;

/** Says who sent an Authorization header, or throws a `CredentialError`. */
export function identifier({ mode, jwt }: AccessPolicy, store: Store): Identify {
  if (mode === 'local') return async () => ({ kind: 'local', scopes: SCOPES });
  const checkKey = keyChecker(store);
  const checkToken = jwt && tokenChecker(jwt);
  return async (authorization) => {
    const credential = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
    if (!credential) {
      throw new CredentialError('Send the header "Authorization: Bearer KEY". "lexema keys create" makes a key.');
    }
    if (looksLikeKey(credential)) return checkKey(credential);
    if (checkToken) return checkToken(credential);
    throw new CredentialError('This is not a whole key, which is "lxm_" and 64 more characters. Copy it again.');
  };
}
