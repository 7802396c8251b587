import { createRoute, z } from '@hono/zod-openapi';
import { lexicon } from '../../service/lvcs/lexicon.ts';
import { type App, type AppContext, scoped } from '../context.ts';
import { jsonBody } from '../json-body.ts';
import { ROUTE_LIMITS, refuseOver } from './route-limits.ts';
import { answerOf, BAD_BODY, bodyOf, corpusText, lang, lineMode, lvcCategory, measuredJson } from './shared.ts';

const LvcTypeSchema = z
  .object({
    lemma: z.string(),
    category: lvcCategory,
    frequency: z.int(),
    logDice: z.number(),
    examples: z.array(z.string()),
  })
  .openapi('LvcType');

const LexiconSchema = z.object({
  lang,
  models: z.record(z.string(), z.string()),
  words: z.int(),
  types: z.array(LvcTypeSchema).describe(`The ${ROUTE_LIMITS.lvcTypes} most frequent.`),
  total: z.int().describe('How many types there are.'),
});

export const lexiconRoute = createRoute({
  method: 'post',
  path: '/v1/lexicon',
  operationId: 'lexicon',
  summary: 'List the LVC types of a text',
  ...scoped('tag'),
  middleware: jsonBody,
  request: { body: bodyOf(z.strictObject({ lang, text: corpusText, lines: lineMode.optional() })) },
  responses: { 200: answerOf('The most frequent first', LexiconSchema), ...BAD_BODY },
});

export function registerLexicon(app: App, { store }: AppContext): void {
  app.openapi(lexiconRoute, async (context) => {
    const { text, ...options } = context.req.valid('json');
    refuseOver(text.length, ROUTE_LIMITS.corpusCharacters, 'characters');
    const { types, ...rest } = await lexicon(text, { ...options, store });
    return measuredJson(context, { ...rest, types: types.slice(0, ROUTE_LIMITS.lvcTypes), total: types.length });
  });
}
