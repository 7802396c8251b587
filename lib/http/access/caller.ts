import type { Scope } from '../../service/scopes.ts';

export interface Caller {
  readonly kind: 'key' | 'token' | 'local';
  readonly scopes: readonly Scope[];
  readonly keyId?: string;
}

/** The bearer is not let in, for a reason that is safe to tell them. */
export class CredentialError extends Error {
  override readonly name: string = 'CredentialError';
}

/** The issuer's signing keys cannot be had, so a token can be neither accepted nor blamed. */
export class IssuerError extends Error {
  override readonly name: string = 'IssuerError';
}

declare module 'hono' {
  interface ContextVariableMap {
    caller: Caller;
  }
}
