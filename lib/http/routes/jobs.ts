import { createRoute, z } from '@hono/zod-openapi';
import { ConflictError } from '../../document/errors.ts';
import type { JobContext } from '../../service/jobs/files.ts';
import { getJob, listJobs } from '../../service/jobs/job-views.ts';
import { createJob } from '../../service/jobs/jobs.ts';
import { type App, type AppContext, scoped } from '../context.ts';
import { jsonBody } from '../json-body.ts';
import { CreatedJobSchema, JobRequestSchema, JobSchema, ListedJobSchema } from './job-schemas.ts';
import { ModelLangSchema, PagingSchema } from './models-schemas.ts';
import { answerOf, BAD_BODY, BAD_QUERY, bodyOf, IdSchema, NOT_FOUND, next } from './shared.ts';

export const createJobRoute = createRoute({
  method: 'post',
  path: '/v1/jobs',
  operationId: 'createJob',
  summary: 'Get a link to upload a corpus to, which starts its job',
  ...scoped('annotate'),
  middleware: jsonBody,
  request: { body: bodyOf(JobRequestSchema) },
  responses: { 201: answerOf('The job awaits its file', CreatedJobSchema), ...BAD_BODY },
});

export const listJobsRoute = createRoute({
  method: 'get',
  path: '/v1/jobs',
  operationId: 'listJobs',
  summary: 'List bulk jobs, the latest first',
  ...scoped('annotate'),
  request: { query: PagingSchema.extend({ lang: ModelLangSchema.optional() }) },
  responses: {
    200: answerOf(
      'A page of jobs. With a language it may be short, and still have a next',
      z.object({ items: z.array(ListedJobSchema), next }),
    ),
    ...BAD_QUERY,
  },
});

export const getJobRoute = createRoute({
  method: 'get',
  path: '/v1/jobs/{id}',
  operationId: 'getJob',
  summary: 'Follow a job, and get its summary and download',
  ...scoped('annotate'),
  request: { params: IdSchema },
  responses: { 200: answerOf('The job', JobSchema), ...NOT_FOUND },
});

export function registerJobs(app: App, { store, files }: AppContext): void {
  const jobs = (): JobContext => {
    if (files) return { store, files };
    throw new ConflictError("This server's store is not a folder, so it runs no jobs. Use the stack's own API.");
  };
  app.openapi(createJobRoute, async (context) => context.json(await createJob(jobs(), context.req.valid('json')), 201));
  app.openapi(listJobsRoute, async (context) => context.json(await listJobs(store, context.req.valid('query')), 200));
  app.openapi(getJobRoute, async (context) => context.json(await getJob(jobs(), context.req.valid('param').id), 200));
}
