import { createRoute, z } from '@hono/zod-openapi';
import { exportAnnotations, getAnnotation, listAnnotations } from '../../service/annotations.ts';
import { placeOfAnnotation } from '../../service/models/annotation-ids.ts';
import { type App, type AppContext, scoped } from '../context.ts';
import {
  AnnotationPageSchema,
  AnnotationQuerySchema,
  AnnotationSchema,
  ExportQuerySchema,
} from './annotation-schemas.ts';
import { answerOf, BAD_QUERY, IdSchema, NOT_FOUND, next } from './shared.ts';

export const listAnnotationsRoute = createRoute({
  method: 'get',
  path: '/v1/annotations',
  operationId: 'listAnnotations',
  summary: 'List annotations',
  ...scoped('annotate'),
  request: { query: AnnotationQuerySchema },
  responses: { 200: answerOf('A page of them', AnnotationPageSchema), ...BAD_QUERY },
});

export const exportAnnotationsRoute = createRoute({
  method: 'get',
  path: '/v1/annotations/export',
  operationId: 'exportAnnotations',
  summary: 'Export annotations as kwic or cupt, a page at a time',
  ...scoped('annotate'),
  request: { query: ExportQuerySchema },
  responses: {
    200: answerOf(
      'A page of them',
      z.object({ text: z.string().describe('Joined in order, the pages make one file.'), next }),
    ),
    ...BAD_QUERY,
  },
});

export const getAnnotationRoute = createRoute({
  method: 'get',
  path: '/v1/annotations/{id}',
  operationId: 'getAnnotation',
  summary: 'Read an annotation',
  ...scoped('annotate'),
  request: { params: IdSchema },
  responses: { 200: answerOf('The annotation', AnnotationSchema), ...NOT_FOUND },
});

export function registerAnnotationReads(app: App, { store }: AppContext): void {
  app.openapi(listAnnotationsRoute, async ({ req, json }) =>
    json(await listAnnotations(store, req.valid('query')), 200),
  );
  app.openapi(exportAnnotationsRoute, async ({ req, json }) => {
    const { format, ...query } = req.valid('query');
    return json(await exportAnnotations(store, { ...query, kind: format === 'cupt' ? 'lvcs' : 'senses' }), 200);
  });
  app.openapi(getAnnotationRoute, async ({ req, json }) =>
    json(await getAnnotation(store, placeOfAnnotation(req.valid('param').id)), 200),
  );
}
