import { createRoute, z } from '@hono/zod-openapi';
import { InputError } from '../../document/errors.ts';
import type { SenseLine } from '../../document/sense-line.ts';
import { cleanLemma, parsePos, spaced } from '../../formats/senses/fields.ts';
import { type LinesToLabel, linesOfTable, linesOfText } from '../../service/senses/lines-to-label.ts';
import type { Store } from '../../storage/store.ts';
import { type App, type AppContext, scoped } from '../context.ts';
import { jsonBody } from '../json-body.ts';
import { kwicColumns } from './annotation-schemas.ts';
import { ROUTE_LIMITS, refuseOver } from './route-limits.ts';
import { answerOf, BAD_BODY, bodyOf, corpusText, label, lang, lineMode, measuredJson, pos } from './shared.ts';

const MAX_ALTERNATIVES = 5;

const GivenRowSchema = z.object({ ...kwicColumns, lemma: kwicColumns.lemma.optional(), sense: z.string().nullish() });

const RequestSchema = z
  .strictObject({
    lang,
    lemma: label.optional().describe('Needed with a text. In a table it serves the rows that name none.'),
    pos: pos.optional(),
    text: corpusText.optional(),
    lines: lineMode.optional(),
    table: z.string().optional().describe('A kwic table with its header, as tab-separated text or CSV.'),
    rows: z.array(GivenRowSchema).optional().describe(`At most ${ROUTE_LIMITS.tableRows}, as in a table.`),
    count: z.int().min(1).max(ROUTE_LIMITS.concordanceLines).default(200).describe('The most rows to give.'),
  })
  .refine(
    ({ text, table, rows }) => [text, table, rows].filter((given) => given !== undefined).length === 1,
    'Give one of "text", "table" and "rows"',
  )
  .openapi('ConcordanceRequest');

type Request = z.infer<typeof RequestSchema>;

const RowSchema = z
  .object({
    ...kwicColumns,
    sense: z.string().optional().describe('The label that the given row had. Never a prediction.'),
    predicted_sense: z.string().optional().describe('Absent if the lemma has no model.'),
    probability: z.number().optional(),
    alternatives: z.array(z.object({ id: z.string(), probability: z.number() })).optional(),
  })
  .openapi('ConcordanceRow');

const AnswerSchema = z.object({
  rows: z.array(RowSchema),
  occurrences: z.int().describe('How many the input has, labelled or not.'),
});

export const concordanceRoute = createRoute({
  method: 'post',
  path: '/v1/concordances',
  operationId: 'concordance',
  summary: 'Give the lines of a text or a table that are still to be labelled',
  ...scoped('annotate'),
  middleware: jsonBody,
  request: { body: bodyOf(RequestSchema) },
  responses: { 200: answerOf('The most doubtful first', AnswerSchema), ...BAD_BODY },
});

async function rowsOf({ table, rows = [], lemma = '' }: Request): Promise<SenseLine[]> {
  if (table !== undefined) {
    const { readKwic } = await import('../../formats/senses/kwic.ts');
    return (await readKwic({ file: 'table', bytes: Buffer.from(table) }, lemma)).lines;
  }
  return rows.map((row, at) => {
    const name = cleanLemma(row.lemma || lemma);
    if (name === '') throw new InputError(`rows.${at}: there is no lemma. Give one in the row, or beside "rows".`);
    return {
      lemma: name,
      pos: parsePos(row.pos ?? '', `rows.${at}`),
      sense: row.sense || undefined,
      ...spaced(row.left, row.keyword, row.right),
      source: row.source || undefined,
    };
  });
}

async function linesFor(store: Store, request: Request): Promise<LinesToLabel> {
  const { text, lemma } = request;
  if (text === undefined) {
    const rows = await rowsOf(request);
    refuseOver(rows.length, ROUTE_LIMITS.tableRows, 'rows');
    return linesOfTable(
      store,
      rows.map((row) => ({ ...row, pos: row.pos ?? request.pos })),
      request,
    );
  }
  if (lemma === undefined) throw new InputError('Give the "lemma" to look for in the text.');
  refuseOver(text.length, ROUTE_LIMITS.corpusCharacters, 'characters');
  return linesOfText(store, lemma, text, request);
}

function rowOf({ line, prediction }: LinesToLabel['lines'][number]): z.infer<typeof RowSchema> {
  const { lemma, pos, sense, left, keyword, right, source } = line;
  const alternatives = prediction?.alternatives
    .slice(0, MAX_ALTERNATIVES)
    .map(({ id, probability }) => ({ id, probability }));
  const predicted = { predicted_sense: prediction?.id, probability: prediction?.probability, alternatives };
  return { lemma, pos, sense, left, keyword, right, source, ...predicted };
}

export function registerConcordances(app: App, { store }: AppContext): void {
  app.openapi(concordanceRoute, async (context) => {
    const { lines, occurrences } = await linesFor(store, context.req.valid('json'));
    return measuredJson(context, { rows: lines.map(rowOf), occurrences });
  });
}
