import { OpenAPIHono } from '@hono/zod-openapi';
import { secureHeaders } from 'hono/secure-headers';
import { registerCaller } from './access/caller-route.ts';
import { guard } from './access/guard.ts';
import { allowListedOrigins, refuseForeignCallers } from './access/origins.ts';
import type { App, AppContext } from './context.ts';
import { addHealthRoute } from './health-route.ts';
import { registerOpenApi } from './openapi.ts';
import { invalidRequest, problemOfError } from './problem.ts';
import { logRequests } from './request-log.ts';
import { addTagRoute } from './tag-route.ts';

/** The whole API, Request in and Response out. Lambda and the local server wrap it. */
export function createApp(context: AppContext): App {
  const app = new OpenAPIHono({ defaultHook: (result) => (result.success ? undefined : invalidRequest(result.error)) });
  app.onError(problemOfError);
  app.use(logRequests(context.log));
  app.use(secureHeaders({ strictTransportSecurity: false }));
  if (context.access.mode === 'local') app.use(refuseForeignCallers(context.access));
  app.use(allowListedOrigins(context.access));
  app.use(guard(app, context));

  addTagRoute(app, context.store);
  addHealthRoute(app);
  registerCaller(app);
  registerOpenApi(app);
  return app;
}
