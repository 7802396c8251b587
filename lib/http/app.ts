import { OpenAPIHono } from '@hono/zod-openapi';
import type { Context, MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type { Store } from '../storage/store.ts';
import { addHealthRoute } from './health-route.ts';
import { invalidRequest, problem, problemOfError } from './problem.ts';
import { addTagRoute } from './tag-route.ts';

export interface AppOptions {
  /** Decides who may call, before any route runs. */
  readonly guard?: MiddlewareHandler;
  /** Without one, only the bundled models are used. */
  readonly store?: Store;
}

function noRoute(app: OpenAPIHono, { req }: Context): Response {
  const methods = new Set(app.routes.filter(({ path }) => path === req.path).map(({ method }) => method));
  methods.delete('ALL');
  if (methods.size === 0) return problem(404, 'There is no such path. GET /v1/openapi.json lists the routes.');
  const allowed = [...methods].join(', ');
  const response = problem(405, `This path does not take ${req.method}. Use ${allowed}.`);
  response.headers.set('allow', allowed);
  return response;
}

/** The whole API, Request in and Response out. Lambda and the local server wrap it. */
export function createApp({ guard, store }: AppOptions = {}): OpenAPIHono {
  const app = new OpenAPIHono({ defaultHook: (result) => (result.success ? undefined : invalidRequest(result.error)) });
  app.use(secureHeaders({ strictTransportSecurity: false }));
  if (guard) app.use(guard);
  addTagRoute(app, store ?? null);
  addHealthRoute(app);
  app.doc31('/v1/openapi.json', {
    openapi: '3.1.0',
    info: {
      title: 'Lexema',
      version: '1',
      description: 'Word senses and light verb constructions in Hungarian and English text',
    },
  });
  app.notFound((context) => noRoute(app, context));
  app.onError(problemOfError);
  return app;
}
