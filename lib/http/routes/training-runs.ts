import { createRoute, z } from '@hono/zod-openapi';
import { TRAINED_KINDS } from '../../service/training/model-refs.ts';
import { OUTCOMES, RUN_STATUSES, TRIGGERS } from '../../service/training/run-records.ts';
import { getRun, listRuns, MAX_MODELS_SHOWN } from '../../service/training/run-views.ts';
import { requestRun } from '../../service/training/runs.ts';
import { type App, type AppContext, scoped } from '../context.ts';
import { jsonBody } from '../json-body.ts';
import { describeProblem } from '../problem.ts';
import { ModelLangSchema, PagingSchema } from './models-schemas.ts';
import { answerOf, bodyOf, next } from './shared.ts';

const StartedRunSchema = z.object({ id: z.string(), status: z.enum(RUN_STATUSES) });

const RunSummarySchema = StartedRunSchema.extend({
  lang: z.string(),
  trigger: z.enum(TRIGGERS),
  createdAt: z.iso.datetime(),
  finishedAt: z.iso.datetime().optional(),
  planned: z.int().nullable().describe('How many models are stale. Null until that is known.'),
  error: z.string().optional(),
}).openapi('TrainingRunSummary');

const RunSchema = RunSummarySchema.extend({
  progress: z.object({ done: z.int(), total: z.int() }),
  outcomes: z.record(z.string(), z.int().optional()).describe('How many models have each outcome.'),
  models: z
    .array(
      z.object({
        kind: z.enum(TRAINED_KINDS),
        model: z.string(),
        outcome: z.enum(OUTCOMES),
        reason: z.string().optional(),
        version: z.string().optional(),
      }),
    )
    .describe(`At most ${MAX_MODELS_SHOWN}, failed and rejected ones first.`),
}).openapi('TrainingRun');

export const startRunRoute = createRoute({
  method: 'post',
  path: '/v1/training-runs',
  operationId: 'startTrainingRun',
  summary: 'Train, check and publish the stale models of a language',
  ...scoped('administer'),
  middleware: jsonBody,
  request: {
    body: bodyOf(z.strictObject({ lang: ModelLangSchema })),
  },
  responses: {
    202: answerOf('The run has been started', StartedRunSchema),
    400: describeProblem('The language is missing or unknown'),
  },
});

export const listRunsRoute = createRoute({
  method: 'get',
  path: '/v1/training-runs',
  operationId: 'listTrainingRuns',
  summary: 'List training runs, the latest first',
  ...scoped('annotate'),
  request: { query: PagingSchema.extend({ lang: ModelLangSchema.optional() }) },
  responses: {
    200: answerOf(
      'A page of runs. With a language it may be short, and still have a next',
      z.object({ items: z.array(RunSummarySchema), next }),
    ),
    400: describeProblem('A parameter is wrong'),
  },
});

export const getRunRoute = createRoute({
  method: 'get',
  path: '/v1/training-runs/{id}',
  operationId: 'getTrainingRun',
  summary: "Follow a run, and learn each model's outcome",
  ...scoped('annotate'),
  request: { params: z.object({ id: z.string().max(100) }) },
  responses: {
    200: answerOf('The run', RunSchema),
    404: describeProblem('No run has this id'),
  },
});

export function registerTrainingRuns(app: App, { store, workflows }: AppContext): void {
  app.openapi(startRunRoute, async (context) =>
    context.json(await requestRun(store, workflows, context.req.valid('json').lang, 'request'), 202),
  );
  app.openapi(listRunsRoute, async (context) => context.json(await listRuns(store, context.req.valid('query')), 200));
  app.openapi(getRunRoute, async (context) => context.json(await getRun(store, context.req.valid('param').id), 200));
}
