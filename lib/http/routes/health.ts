import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { OPEN_TO_ALL } from '../context.ts';

export const healthRoute = createRoute({
  method: 'get',
  path: '/v1/health',
  operationId: 'health',
  summary: 'Check that the service answers',
  ...OPEN_TO_ALL,
  responses: {
    200: {
      description: 'The service is up',
      content: { 'application/json': { schema: z.object({ status: z.literal('ok') }) } },
    },
  },
});

export function registerHealth(app: OpenAPIHono): void {
  app.openapi(healthRoute, (context) => context.json({ status: 'ok' as const }, 200));
}
