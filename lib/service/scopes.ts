/** Each includes those before it. */
export const SCOPES = ['tag', 'annotate', 'administer'] as const;

export type Scope = (typeof SCOPES)[number];

/** How long a server may go on trusting the keys that it has read. */
export const REVOCATION_SECONDS = 30;

/** All that these names grant. One that is no scope of ours grants nothing. */
export function scopesGrantedBy(names: readonly unknown[]): Scope[] {
  return SCOPES.slice(0, SCOPES.findLastIndex((scope) => names.includes(scope)) + 1);
}
