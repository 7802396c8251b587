import type { RouteConfig } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { matchedRoutes } from 'hono/route';
import type { App } from './context.ts';
import { problem } from './problem.ts';

/** The route that will answer, such as `GET /v1/training-runs/:id`. It holds nothing that the caller wrote. */
export function matchedRoute(context: Context): string | undefined {
  const route = matchedRoutes(context).find(({ method }) => method !== 'ALL');
  return route && `${route.method} ${route.path}`;
}

/** By the names that `matchedRoute` gives. */
export function declaredRoutes(app: App): Map<string, RouteConfig> {
  const routes = app.openAPIRegistry.definitions.flatMap((entry) => (entry.type === 'route' ? [entry.route] : []));
  return new Map(
    routes.map((route) => [`${route.method.toUpperCase()} ${route.path.replace(/\{(.+?)\}/g, ':$1')}`, route]),
  );
}

export function noRoute(app: App, { req }: Context): Response {
  const methods = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].filter((method) =>
    app.router.match(method, req.path)[0].some(([[, route]]) => route.method === method),
  );
  if (methods.length === 0) return problem(404, 'There is no such path. GET /v1/openapi.json lists the routes.');
  const allowed = methods.join(', ');
  const response = problem(405, `This path does not take ${req.method}. Use ${allowed}.`);
  response.headers.set('allow', allowed);
  return response;
}
