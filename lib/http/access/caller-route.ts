import { createRoute, z } from '@hono/zod-openapi';
import { SCOPES } from '../../service/scopes.ts';
import { type App, scoped } from '../context.ts';

const CallerSchema = z
  .object({
    kind: z.enum(['key', 'token', 'local']),
    scopes: z.array(z.enum(SCOPES)).describe('All that the caller may do, lowest first.'),
    keyId: z.string().optional().describe('As "lexema keys list" shows it.'),
  })
  .openapi('Caller');

export const callerRoute = createRoute({
  method: 'get',
  path: '/v1/me',
  operationId: 'me',
  summary: 'Learn what your key or token may do',
  ...scoped('tag'),
  responses: { 200: { description: 'The caller', content: { 'application/json': { schema: CallerSchema } } } },
});

export function registerCaller(app: App): void {
  app.openapi(callerRoute, (context) => {
    const caller = context.get('caller');
    return context.json({ ...caller, scopes: [...caller.scopes] }, 200);
  });
}
