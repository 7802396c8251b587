import { createRoute } from '@hono/zod-openapi';
import { correctAnnotation, deleteAnnotation } from '../../service/annotations.ts';
import { addMarkedSentences } from '../../service/lvcs/annotations.ts';
import { placeOfAnnotation } from '../../service/models/annotation-ids.ts';
import { addSenseLines } from '../../service/senses/annotations.ts';
import { type App, type AppContext, scoped } from '../context.ts';
import { jsonBody } from '../json-body.ts';
import { AddedSchema, AnnotationSchema, CorrectionSchema, NewAnnotationsSchema } from './annotation-schemas.ts';
import { askForTraining } from './landed.ts';
import { ROUTE_LIMITS, refuseOver } from './route-limits.ts';
import { answerOf, BAD_BODY, bodyOf, IdSchema, NOT_FOUND } from './shared.ts';

export const addAnnotationsRoute = createRoute({
  method: 'post',
  path: '/v1/annotations',
  operationId: 'addAnnotations',
  summary: 'Store labelled lines, or sentences with their LVCs. A context that is stored takes the new label',
  ...scoped('annotate'),
  middleware: jsonBody,
  request: { body: bodyOf(NewAnnotationsSchema) },
  responses: { 200: answerOf('They are stored, and will be trained on soon', AddedSchema), ...BAD_BODY },
});

export const correctAnnotationRoute = createRoute({
  method: 'patch',
  path: '/v1/annotations/{id}',
  operationId: 'correctAnnotation',
  summary: "Change a line's sense, or a sentence's LVCs",
  ...scoped('annotate'),
  middleware: jsonBody,
  request: { params: IdSchema, body: bodyOf(CorrectionSchema) },
  responses: { 200: answerOf('The annotation as it now is', AnnotationSchema), ...BAD_BODY, ...NOT_FOUND },
});

export const deleteAnnotationRoute = createRoute({
  method: 'delete',
  path: '/v1/annotations/{id}',
  operationId: 'deleteAnnotation',
  summary: 'Delete an annotation',
  ...scoped('annotate'),
  request: { params: IdSchema },
  responses: { 204: { description: 'It is gone, or already was' }, ...NOT_FOUND },
});

export function registerAnnotationWrites(app: App, context: AppContext): void {
  const { store } = context;
  app.openapi(addAnnotationsRoute, async ({ req, json }) => {
    const { lang, senses = [], lvcs } = req.valid('json');
    refuseOver((lvcs ?? senses).length, ROUTE_LIMITS.annotations, 'annotations');
    const lines = senses.map((row, at) => ({
      ...row,
      pos: row.pos ?? undefined,
      source: row.source || undefined,
      location: `senses.${at}`,
    }));
    const added = await (lvcs ? addMarkedSentences(store, lang, lvcs) : addSenseLines(store, lang, lines));
    await askForTraining(context, lang);
    return json(added, 200);
  });
  app.openapi(correctAnnotationRoute, async ({ req, json }) => {
    const place = placeOfAnnotation(req.valid('param').id);
    const annotation = await correctAnnotation(store, place, req.valid('json'));
    await askForTraining(context, place.lang);
    return json(annotation, 200);
  });
  app.openapi(deleteAnnotationRoute, async ({ req, body }) => {
    const place = placeOfAnnotation(req.valid('param').id);
    await deleteAnnotation(store, place);
    await askForTraining(context, place.lang);
    return body(null, 204);
  });
}
