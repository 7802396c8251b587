import type { RouteConfig } from '@hono/zod-openapi';
import { SCOPES, type Scope } from '../../service/scopes.ts';

export const SECURITY_SCHEME = 'bearer';

interface Declaration {
  readonly security: Record<string, string[]>[];
}

/** Spread into `createRoute`. The guard enforces what the OpenAPI document says, so the two cannot differ. */
export function scoped(scope: Scope): Declaration {
  return { security: [{ [SECURITY_SCHEME]: [scope] }] };
}

export const OPEN_TO_ALL: Declaration = { security: [] };

export type Requirement = Scope | 'open' | 'closed';

export function requirementOf({ security }: Pick<RouteConfig, 'security'>): Requirement {
  if (security?.length === 0) return 'open';
  return SCOPES.find((scope) => scope === security?.[0][SECURITY_SCHEME]?.[0]) ?? 'closed';
}
