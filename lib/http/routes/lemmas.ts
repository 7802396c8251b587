import { createRoute } from '@hono/zod-openapi';
import { createLemma, editLemma } from '../../service/senses/edit-lemma.ts';
import { evidenceOfEntry } from '../../service/senses/explain.ts';
import { getLemma, lemmaById, searchLemmas } from '../../service/senses/lemmas.ts';
import { type App, type AppContext, scoped } from '../context.ts';
import { jsonBody } from '../json-body.ts';
import { describeProblem } from '../problem.ts';
import { askForTraining } from './landed.ts';
import {
  EvidenceQuerySchema,
  LemmaEditSchema,
  LemmaEvidenceSchema,
  LemmaPageSchema,
  LemmaQuerySchema,
  LemmaSchema,
  NewLemmaSchema,
} from './lemma-schemas.ts';
import { answerOf, BAD_BODY, BAD_QUERY, bodyOf, IdSchema, measuredJson, NOT_FOUND, nextPosition } from './shared.ts';

export const listLemmasRoute = createRoute({
  method: 'get',
  path: '/v1/lemmas',
  operationId: 'listLemmas',
  summary: 'List or search the lemmas that have senses',
  ...scoped('tag'),
  request: { query: LemmaQuerySchema },
  responses: { 200: answerOf('A page of them, in alphabetical order', LemmaPageSchema), ...BAD_QUERY },
});

export const createLemmaRoute = createRoute({
  method: 'post',
  path: '/v1/lemmas',
  operationId: 'createLemma',
  summary: 'Create a lemma with its senses',
  ...scoped('annotate'),
  middleware: jsonBody,
  request: { body: bodyOf(NewLemmaSchema) },
  responses: {
    200: answerOf('It was already there, with these very senses', LemmaSchema),
    201: answerOf('The new lemma', LemmaSchema),
    409: describeProblem('It is already there, with other senses'),
    ...BAD_BODY,
  },
});

export const getLemmaRoute = createRoute({
  method: 'get',
  path: '/v1/lemmas/{id}',
  operationId: 'getLemma',
  summary: 'Read a lemma with its senses',
  ...scoped('tag'),
  request: { params: IdSchema },
  responses: { 200: answerOf('The lemma', LemmaSchema), ...NOT_FOUND },
});

export const editLemmaRoute = createRoute({
  method: 'patch',
  path: '/v1/lemmas/{id}',
  operationId: 'editLemma',
  summary: 'Add, gloss or remove senses',
  ...scoped('annotate'),
  middleware: jsonBody,
  request: { params: IdSchema, body: bodyOf(LemmaEditSchema) },
  responses: { 200: answerOf('The lemma as it now is', LemmaSchema), ...BAD_BODY, ...NOT_FOUND },
});

export const lemmaEvidenceRoute = createRoute({
  method: 'get',
  path: '/v1/lemmas/{id}/evidence',
  operationId: 'lemmaEvidence',
  summary: 'Show the strongest evidence for each sense',
  ...scoped('tag'),
  request: { params: IdSchema, query: EvidenceQuerySchema },
  responses: { 200: answerOf('The strongest first', LemmaEvidenceSchema), ...BAD_QUERY, ...NOT_FOUND },
});

export function registerLemmas(app: App, context: AppContext): void {
  const { store } = context;
  app.openapi(listLemmasRoute, async ({ req, json }) => {
    const { after = 0, ...query } = req.valid('query');
    const page = await searchLemmas(store, { ...query, offset: Number(after) });
    return json({ ...page, next: nextPosition(Number(after), query.limit, page.total) }, 200);
  });
  app.openapi(createLemmaRoute, async ({ req, json }) => {
    const { id, created } = await createLemma(store, req.valid('json'));
    return json(await getLemma(store, id), created ? 201 : 200);
  });
  app.openapi(getLemmaRoute, async ({ req, json }) => json(await getLemma(store, req.valid('param').id), 200));
  app.openapi(editLemmaRoute, async ({ req, json }) => {
    const { id } = req.valid('param');
    await editLemma(store, id, req.valid('json'));
    const lemma = await getLemma(store, id);
    await askForTraining(context, lemma.lang);
    return json(lemma, 200);
  });
  app.openapi(lemmaEvidenceRoute, async (call) => {
    const { lang, entry } = await lemmaById(store, call.req.valid('param').id);
    return measuredJson(call, {
      senses: await evidenceOfEntry(store, lang, entry.name, call.req.valid('query').count),
    });
  });
}
