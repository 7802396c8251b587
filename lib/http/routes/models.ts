import { createRoute, z } from '@hono/zod-openapi';
import { rollBack } from '../../service/training/rollback.ts';
import { requestRun } from '../../service/training/runs.ts';
import { listModels, listVersions } from '../../service/training/versions.ts';
import { type App, type AppContext, scoped } from '../context.ts';
import { jsonBody } from '../json-body.ts';
import { describeProblem } from '../problem.ts';
import { ModelLangSchema, ModelNameSchema, ModelSchema, PagingSchema, VersionSchema } from './models-schemas.ts';
import { answerOf, bodyOf, next } from './shared.ts';

export const listModelsRoute = createRoute({
  method: 'get',
  path: '/v1/models',
  operationId: 'listModels',
  summary: 'List your models, with their latest versions and reports',
  ...scoped('annotate'),
  request: { query: PagingSchema.extend({ lang: ModelLangSchema.optional() }) },
  responses: {
    200: answerOf('A page of models', z.object({ items: z.array(ModelSchema), next })),
    400: describeProblem('A parameter is wrong'),
  },
});

export const listVersionsRoute = createRoute({
  method: 'get',
  path: '/v1/models/versions',
  operationId: 'listModelVersions',
  summary: 'List the versions of a model, the latest first',
  ...scoped('annotate'),
  request: { query: PagingSchema.extend({ lang: ModelLangSchema, model: ModelNameSchema }) },
  responses: {
    200: answerOf('A page of versions', z.object({ items: z.array(VersionSchema), next })),
    400: describeProblem('A parameter is missing or wrong'),
    404: describeProblem('The store has no such model'),
  },
});

const RollbackSchema = z.strictObject({
  lang: ModelLangSchema,
  model: ModelNameSchema,
  // Required, so that a retried request does not go back twice.
  version: z.string().min(1).max(100).describe('The id of a version, or "bundled".'),
});

const RolledBackSchema = z.object({
  model: z.string(),
  live: z.string(),
  run: z.string().optional().describe('The run that rebuilds a version from before an upgrade.'),
});

export const rollbackRoute = createRoute({
  method: 'post',
  path: '/v1/models/rollback',
  operationId: 'rollBack',
  summary: 'Make a version live, and hold it until there are new annotations',
  ...scoped('administer'),
  middleware: jsonBody,
  request: { body: bodyOf(RollbackSchema) },
  responses: {
    200: answerOf('The version is live', RolledBackSchema),
    400: describeProblem('A field is missing or wrong'),
    404: describeProblem('There is no such model or version'),
    409: describeProblem('The version can no longer be built'),
  },
});

export function registerModels(app: App, { store, workflows }: AppContext): void {
  app.openapi(listModelsRoute, async (context) => {
    const { lang, ...paging } = context.req.valid('query');
    return context.json(await listModels(store, lang, paging), 200);
  });
  app.openapi(listVersionsRoute, async (context) => {
    const { lang, model, ...paging } = context.req.valid('query');
    return context.json(await listVersions(store, lang, model, paging), 200);
  });
  app.openapi(rollbackRoute, async (context) => {
    const request = context.req.valid('json');
    const { needsRebuilding, ...rolledBack } = await rollBack(store, request);
    const run = needsRebuilding ? await requestRun(store, workflows, request.lang, 'request') : undefined;
    return context.json({ ...rolledBack, run: run?.id }, 200);
  });
}
