import { InputError } from '../../document/errors.ts';

export interface JwtIssuer {
  /** Exactly as the tokens' `iss` has it. */
  readonly issuer: string;
  readonly audience: string;
}

export interface AccessPolicy {
  /** `credentials` asks for a key or token. `local` trusts whoever calls it as a loopback host. */
  readonly mode: 'credentials' | 'local';
  /** The other origins whose pages may call. */
  readonly origins: readonly string[];
  readonly jwt?: JwtIssuer;
}

export const LOOPBACK_HOST: RegExp = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

function parseOrigin(text: string): string {
  const url = urlOf(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` && !text.includes('*')) return url.origin;
  throw new InputError(
    `"${text}" is not an origin. List each in full, with no path or wildcard, such as https://app.example.org.`,
  );
}

/** Separated by commas or spaces, and returned as browsers write them. */
function parseOrigins(list: string): string[] {
  return (list.match(/[^\s,]+/g) ?? []).map(parseOrigin);
}

/** Signing keys that came in the clear could be anyone's. */
export function isSecureUrl(text: string): boolean {
  const url = urlOf(text);
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && LOOPBACK_HOST.test(url.host));
}

export function localAccess(origins: readonly string[] = []): AccessPolicy {
  return { mode: 'local', origins: origins.flatMap(parseOrigins) };
}

/** Always asks for credentials: no variable opens the API. */
export function accessFromEnvironment(environment: Record<string, string | undefined> = process.env): AccessPolicy {
  const origins = parseOrigins(environment.LEXEMA_CORS_ORIGINS ?? '');
  const issuer = environment.LEXEMA_JWT_ISSUER?.trim();
  const audience = environment.LEXEMA_JWT_AUDIENCE?.trim();
  if (!issuer && !audience) return { mode: 'credentials', origins };
  if (!issuer || !audience) {
    throw new InputError('Only one of LEXEMA_JWT_ISSUER and LEXEMA_JWT_AUDIENCE is set. Set both, or neither.');
  }
  if (!isSecureUrl(issuer)) {
    throw new InputError(`LEXEMA_JWT_ISSUER is "${issuer}". Give the https URL that your tokens have as "iss".`);
  }
  return { mode: 'credentials', origins, jwt: { issuer, audience } };
}
