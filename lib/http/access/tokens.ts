import { createLocalJWKSet, errors, type JSONWebKeySet, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from 'jose';
import { type Scope, scopesGrantedBy } from '../../service/scopes.ts';
import { type Caller, CredentialError, IssuerError } from './caller.ts';
import { isSecureUrl, type JwtIssuer } from './policy.ts';
import { Snapshot } from './snapshot.ts';

const SIGNING_KEYS_SECONDS = 300;
const TIMEOUT_MILLISECONDS = 5000;
const CLOCK_TOLERANCE_SECONDS = 30;
const SCOPE_CLAIMS = ['scope', 'scp', 'permissions'];
/** The prefix keeps a scope that the issuer grants for another service from counting here. */
const OUR_SCOPE = /^lexema[:/](\w+)$/;

async function fetchJson<Value>(url: string): Promise<Value> {
  if (!isSecureUrl(url)) throw new Error('The address is not https.');
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) });
  if (!response.ok) throw new Error(`The answer was ${response.status}.`);
  return (await response.json()) as Value;
}

// jose's remote set would ask again for every token while the issuer is down.
async function fetchSigningKeys(issuer: string): Promise<JWTVerifyGetKey> {
  try {
    const discovery = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
    const { jwks_uri } = await fetchJson<{ jwks_uri: string }>(discovery);
    return createLocalJWKSet(await fetchJson<JSONWebKeySet>(jwks_uri));
  } catch (cause) {
    throw new IssuerError("The issuer's signing keys cannot be fetched. Try again, or check the issuer.", { cause });
  }
}

function scopesOf(payload: JWTPayload): Scope[] {
  const names = SCOPE_CLAIMS.flatMap((claim) => payload[claim]).flatMap((value) =>
    typeof value === 'string' ? value.split(' ') : [],
  );
  return scopesGrantedBy(names.map((name) => OUR_SCOPE.exec(name)?.[1]));
}

function refusal(error: unknown): CredentialError {
  if (error instanceof errors.JWTExpired) return new CredentialError('The token has expired. Sign in again.');
  if (error instanceof errors.JWTClaimValidationFailed) {
    return new CredentialError(`The token's "${error.claim}" claim is missing or is not what this service expects.`);
  }
  return new CredentialError('This is neither a whole key nor a token signed by the issuer that this service trusts.');
}

export function tokenChecker({ issuer, audience }: JwtIssuer): (token: string) => Promise<Caller> {
  const signingKeys = new Snapshot(() => fetchSigningKeys(issuer), SIGNING_KEYS_SECONDS);
  const keyFor: JWTVerifyGetKey = async (header, token) => {
    try {
      return await (await signingKeys.current())(header, token);
    } catch (error) {
      if (!(error instanceof errors.JWKSNoMatchingKey)) throw error;
      return (await signingKeys.renewed())(header, token);
    }
  };
  const expected = { issuer, audience, requiredClaims: ['exp'], clockTolerance: CLOCK_TOLERANCE_SECONDS };
  return async (token) => {
    try {
      return { kind: 'token', scopes: scopesOf((await jwtVerify(token, keyFor, expected)).payload) };
    } catch (error) {
      throw error instanceof IssuerError ? error : refusal(error);
    }
  };
}
