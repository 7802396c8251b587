import type { MiddlewareHandler } from 'hono';
import type { App, AppContext } from '../context.ts';
import { problem } from '../problem.ts';
import { declaredRoutes, matchedRoute, noRoute } from '../routing.ts';
import { identifier } from './identify.ts';
import { type Requirement, requirementOf } from './scopes.ts';

/** Runs before any body is read. A route that declares no scope is closed to everyone. */
export function guard(app: App, { access, store }: AppContext): MiddlewareHandler {
  const identify = identifier(access, store);
  let requirements: Map<string, Requirement> | undefined;
  return async (context, next) => {
    requirements ??= new Map([...declaredRoutes(app)].map(([name, route]) => [name, requirementOf(route)]));
    const route = matchedRoute(context);
    const needed = requirements.get(route ?? '') ?? 'closed';
    if (needed === 'open') return next();
    const caller = await identify(context.req.header('authorization'));
    context.set('caller', caller);
    if (route === undefined) return noRoute(app, context);
    if (needed === 'closed') return problem(403, 'This route declares no scope, so it is closed to everyone.');
    if (caller.scopes.includes(needed)) return next();
    const held = caller.scopes.at(-1) ?? 'none';
    const name = caller.kind === 'token' ? `lexema:${needed}` : needed;
    return problem(
      403,
      `This needs the scope "${name}", and your ${caller.kind} has ${held}. Ask for one that has it.`,
    );
  };
}
