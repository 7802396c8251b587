import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { tag } from '../service/tag.ts';
import type { Store } from '../storage/store.ts';
import { scoped } from './context.ts';
import { jsonBody } from './json-body.ts';
import { checkAnswerSize, checkTextSize } from './limits.ts';
import { describeProblem } from './problem.ts';
import { TaggedTextSchema, TagRequestSchema } from './tag-schemas.ts';

const route = createRoute({
  method: 'post',
  path: '/v1/tag',
  operationId: 'tag',
  summary: 'Find the sentences, tokens, lemmas, tags, senses and light verb constructions of a text',
  ...scoped('tag'),
  middleware: jsonBody,
  request: { body: { required: true, content: { 'application/json': { schema: TagRequestSchema } } } },
  responses: {
    200: { description: 'The tagged text', content: { 'application/json': { schema: TaggedTextSchema } } },
    400: describeProblem('The body is malformed, or a field is missing, unknown or wrong'),
    413: describeProblem('The body or the text is past a limit'),
    415: describeProblem('The body is not declared as JSON'),
  },
});

export function addTagRoute(app: OpenAPIHono, store: Store | null): void {
  app.openapi(route, async (context) => {
    const request = context.req.valid('json');
    checkTextSize(request);
    const { text, ...options } = request;
    const json = JSON.stringify(await tag(text, { ...options, store }));
    checkAnswerSize(json);
    // Serialised here so that it can be measured, which hides its type from the route.
    return context.body(json, 200, { 'content-type': 'application/json' }) as never;
  });
}
