import { createRoute, z } from '@hono/zod-openapi';
import { tag, tagEach } from '../../service/tag.ts';
import { type App, type AppContext, scoped } from '../context.ts';
import { jsonBody } from '../json-body.ts';
import { checkTextSize } from '../limits.ts';
import { ROUTE_LIMITS, refuseOver } from './route-limits.ts';
import { answerOf, BAD_BODY, bodyOf, measuredJson } from './shared.ts';
import { TagBatchSchema, TaggedTextSchema, TagRequestSchema } from './tag-schemas.ts';

export const tagRoute = createRoute({
  method: 'post',
  path: '/v1/tag',
  operationId: 'tag',
  summary: 'Find the sentences, tokens, lemmas, tags, senses and light verb constructions of a text',
  ...scoped('tag'),
  middleware: jsonBody,
  request: { body: bodyOf(TagRequestSchema) },
  responses: { 200: answerOf('The tagged text', TaggedTextSchema), ...BAD_BODY },
});

export const tagBatchRoute = createRoute({
  method: 'post',
  path: '/v1/tag/batch',
  operationId: 'tagBatch',
  summary: 'Tag several texts, each on its own',
  ...scoped('tag'),
  middleware: jsonBody,
  request: { body: bodyOf(TagBatchSchema) },
  responses: {
    200: answerOf('The tagged texts, in order', z.object({ results: z.array(TaggedTextSchema) })),
    ...BAD_BODY,
  },
});

export function registerTag(app: App, { store }: AppContext): void {
  app.openapi(tagRoute, async (context) => {
    const request = context.req.valid('json');
    checkTextSize(request);
    const { text, ...options } = request;
    return measuredJson(context, await tag(text, { ...options, store }));
  });
  app.openapi(tagBatchRoute, async (context) => {
    const { texts, ...options } = context.req.valid('json');
    refuseOver(texts.length, ROUTE_LIMITS.batchTexts, 'texts');
    checkTextSize({ ...options, text: texts.join('\n') });
    return measuredJson(context, { results: await tagEach(texts, { ...options, store }) });
  });
}
