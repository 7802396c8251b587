import { createRoute, z } from '@hono/zod-openapi';
import { LIST_NAMES } from '../../lvc/lists.ts';
import { getLists } from '../../service/lvcs/get-lists.ts';
import { type NamedList, resetList, setList } from '../../service/lvcs/lists.ts';
import { type App, type AppContext, scoped } from '../context.ts';
import { jsonBody } from '../json-body.ts';
import { askForTraining } from './landed.ts';
import { answerOf, BAD_BODY, BAD_QUERY, bodyOf, lang, next, nextPosition, positionPaging } from './shared.ts';

const name = z.enum(LIST_NAMES);
const params = z.object({ name });
const query = z.strictObject({ lang });
const entries = z.array(z.string());

const SummarySchema = z
  .object({ name, origin: z.enum(['bundled', 'model', 'store']), total: z.int() })
  .openapi('ListSummary');

export const listListsRoute = createRoute({
  method: 'get',
  path: '/v1/lists',
  operationId: 'listLists',
  summary: 'Name the word lists that LVCs are found with',
  ...scoped('tag'),
  request: { query },
  responses: { 200: answerOf('Every list', z.object({ items: z.array(SummarySchema) })), ...BAD_QUERY },
});

export const getListRoute = createRoute({
  method: 'get',
  path: '/v1/lists/{name}',
  operationId: 'getList',
  summary: 'Read a list',
  ...scoped('tag'),
  request: { params, query: query.extend(positionPaging) },
  responses: { 200: answerOf('A page of it', z.object({ ...SummarySchema.shape, entries, next })), ...BAD_QUERY },
});

export const setListRoute = createRoute({
  method: 'put',
  path: '/v1/lists/{name}',
  operationId: 'setList',
  summary: 'Replace a list',
  ...scoped('administer'),
  middleware: jsonBody,
  request: { params, body: bodyOf(z.strictObject({ lang, entries })) },
  responses: { 200: answerOf('It is stored', SummarySchema), ...BAD_BODY },
});

export const resetListRoute = createRoute({
  method: 'delete',
  path: '/v1/lists/{name}',
  operationId: 'resetList',
  summary: 'Go back to the bundled list',
  ...scoped('administer'),
  request: { params, query },
  responses: { 204: { description: 'The store no longer overrides it' }, ...BAD_QUERY },
});

function summaryOf({ name, origin, entries }: NamedList): z.infer<typeof SummarySchema> {
  return { name, origin, total: entries.length };
}

export function registerLists(app: App, context: AppContext): void {
  const { store } = context;
  app.openapi(listListsRoute, async ({ req, json }) => {
    return json({ items: (await getLists({ ...req.valid('query'), store })).map(summaryOf) }, 200);
  });
  app.openapi(getListRoute, async ({ req, json }) => {
    const { lang, limit, after = 0 } = req.valid('query');
    const list = (await getLists({ lang, store }))[LIST_NAMES.indexOf(req.valid('param').name)];
    const offset = Number(after);
    const entries = list.entries.slice(offset, offset + limit);
    return json({ ...summaryOf(list), entries, next: nextPosition(offset, limit, list.entries.length) }, 200);
  });
  app.openapi(setListRoute, async ({ req, json }) => {
    const { lang, entries } = req.valid('json');
    const list = await setList(req.valid('param').name, entries, { lang, store });
    await askForTraining(context, lang);
    return json(summaryOf(list), 200);
  });
  app.openapi(resetListRoute, async ({ req, body }) => {
    const { lang } = req.valid('query');
    await resetList(req.valid('param').name, { lang, store });
    await askForTraining(context, lang);
    return body(null, 204);
  });
}
