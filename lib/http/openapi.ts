import { createRoute, z } from '@hono/zod-openapi';
import { requirementOf, SECURITY_SCHEME } from './access/scopes.ts';
import { type App, scoped } from './context.ts';
import { describeProblem } from './problem.ts';
import { declaredRoutes } from './routing.ts';

export const openApiRoute = createRoute({
  method: 'get',
  path: '/v1/openapi.json',
  operationId: 'openApi',
  summary: 'Get this document',
  ...scoped('tag'),
  responses: {
    200: {
      description: 'An OpenAPI 3.1 document',
      content: { 'application/json': { schema: z.record(z.string(), z.any()) } },
    },
  },
});

const GUARD_RESPONSES = {
  401: describeProblem('The key or token is missing, unknown, revoked or expired'),
  403: describeProblem('The key or token has too low a scope'),
  503: describeProblem('Storage or the issuer of tokens is unavailable; try again'),
};

function documentOf(app: App): object {
  for (const route of declaredRoutes(app).values()) {
    if (requirementOf(route) !== 'open') route.responses = { ...GUARD_RESPONSES, ...route.responses };
  }
  return app.getOpenAPI31Document({
    openapi: '3.1.0',
    info: {
      title: 'Lexema',
      version: '1',
      description: 'Word senses and light verb constructions in Hungarian and English text',
    },
  });
}

export function registerOpenApi(app: App): void {
  app.openAPIRegistry.registerComponent('securitySchemes', SECURITY_SCHEME, {
    type: 'http',
    scheme: 'bearer',
    description: 'A key or a JWT. The scope administer includes annotate, which includes tag.',
  });
  let document: object | undefined;
  app.openapi(openApiRoute, (context) => {
    document ??= documentOf(app);
    return context.json(document, 200);
  });
}
