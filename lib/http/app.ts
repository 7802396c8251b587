import { OpenAPIHono } from '@hono/zod-openapi';
import { secureHeaders } from 'hono/secure-headers';
import { registerCaller } from './access/caller-route.ts';
import { guard } from './access/guard.ts';
import { allowListedOrigins, refuseForeignCallers } from './access/origins.ts';
import type { App, AppContext } from './context.ts';
import { registerOpenApi } from './openapi.ts';
import { invalidRequest, problemOfError } from './problem.ts';
import { logRequests } from './request-log.ts';
import { registerAnnotationReads } from './routes/annotation-reads.ts';
import { registerAnnotationWrites } from './routes/annotations.ts';
import { registerConcordances } from './routes/concordances.ts';
import { registerHealth } from './routes/health.ts';
import { registerJobTransfers } from './routes/job-transfers.ts';
import { registerJobs } from './routes/jobs.ts';
import { registerLemmas } from './routes/lemmas.ts';
import { registerLexicon } from './routes/lexicon.ts';
import { registerLists } from './routes/lists.ts';
import { registerModels } from './routes/models.ts';
import { registerTag } from './routes/tag.ts';
import { registerTrainingRuns } from './routes/training-runs.ts';
import { serveWorkbench } from './workbench.ts';

/** The whole API, Request in and Response out. Lambda and the local server wrap it. */
export function createApp(context: AppContext): App {
  const app = new OpenAPIHono({ defaultHook: (result) => (result.success ? undefined : invalidRequest(result.error)) });
  app.onError(problemOfError);
  app.use(logRequests(context.log));
  app.use(secureHeaders({ strictTransportSecurity: false }));
  if (context.access.mode === 'local') app.use(refuseForeignCallers(context.access));
  app.use(allowListedOrigins(context.access));
  app.use(serveWorkbench(context.corpusOrigin));
  app.use(guard(app, context));

  registerTag(app, context);
  registerLemmas(app, context);
  registerConcordances(app, context);
  registerAnnotationReads(app, context);
  registerAnnotationWrites(app, context);
  registerLists(app, context);
  registerLexicon(app, context);
  registerHealth(app);
  registerCaller(app);
  registerTrainingRuns(app, context);
  registerModels(app, context);
  registerJobs(app, context);
  if (context.files && 'folder' in context.files) registerJobTransfers(app, context, context.files);
  registerOpenApi(app);
  return app;
}
