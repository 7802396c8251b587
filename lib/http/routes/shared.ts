import { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { Pos } from '../../document/tag.ts';
import { LINE_MODES } from '../../grammar/tokeniser/segment.ts';
import { LANGUAGE_CODES } from '../../languages/index.ts';
import { MAX_LABEL_LENGTH } from '../../service/senses/labelled-lines.ts';
import { checkAnswerSize } from '../limits.ts';
import { describeProblem } from '../problem.ts';
import { ROUTE_LIMITS } from './route-limits.ts';

export interface Json<Schema> {
  readonly content: { 'application/json': { schema: Schema } };
}

export function bodyOf<Schema extends z.ZodType>(schema: Schema): Json<Schema> & { required: true } {
  return { required: true, content: { 'application/json': { schema } } };
}

export function answerOf<Schema extends z.ZodType>(
  description: string,
  schema: Schema,
): Json<Schema> & { description: string } {
  return { description, content: { 'application/json': { schema } } };
}

export const BAD_QUERY = { 400: describeProblem('A parameter is missing, unknown or wrong') };
export const BAD_BODY = {
  400: describeProblem('The body is malformed, or a field is missing, unknown or wrong'),
  413: describeProblem('The request is past a limit'),
  415: describeProblem('The body is not declared as JSON'),
};
export const NOT_FOUND = { 404: describeProblem('Nothing has this id') };

export const lang = z.enum(LANGUAGE_CODES);
export const pos = z.enum(Object.keys(Pos) as (keyof typeof Pos)[]).describe('A UD part of speech.');
export const label = z.string().trim().min(1).max(MAX_LABEL_LENGTH);
export const lineMode = z.enum(LINE_MODES).describe('What a line is. By default a line break is a space.');
export const lvcCategory = z.enum(['LVC.full', 'LVC.cause']);
export const corpusText = z.string().describe(`Raw text, at most ${ROUTE_LIMITS.corpusCharacters} UTF-16 units.`);
export const IdSchema = z.object({ id: z.string() });

const DEFAULT_PAGE_ITEMS = 100;
const CURSOR = 'The "next" of the previous page.';
export const pageSize = z.coerce.number<number>().int().min(1).max(ROUTE_LIMITS.pageItems);
export const next = z.string().optional().describe('Give it as "after" for the next page. Absent on the last.');
export const keyPaging = {
  limit: pageSize.default(DEFAULT_PAGE_ITEMS),
  after: z
    .string()
    .regex(/^[\w-]{1,100}$/, `Expected ${CURSOR.toLowerCase()}`)
    .optional()
    .describe(CURSOR),
};
export const positionPaging = {
  ...keyPaging,
  after: z
    .string()
    .regex(/^\d{1,9}$/, `Expected ${CURSOR.toLowerCase()}`)
    .optional()
    .describe(CURSOR),
};

export function nextPosition(offset: number, limit: number, total: number): string | undefined {
  return offset + limit < total ? String(offset + limit) : undefined;
}

/** For an answer whose size depends on the models too. Serialising it to measure it hides its type from the route. */
export function measuredJson(context: Context, answer: object): never {
  const json = JSON.stringify(answer);
  checkAnswerSize(json);
  return context.body(json, 200, { 'content-type': 'application/json' }) as never;
}
