import { STATUS_CODES } from 'node:http';
import { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { InputError, LimitError } from '../document/errors.ts';

const PROBLEM_TYPE = 'application/problem+json';

const ProblemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe('The likely cause and the remedy.'),
    errors: z
      .array(z.object({ pointer: z.string(), detail: z.string() }))
      .optional()
      .describe('Each field at fault, by its JSON Pointer.'),
  })
  .openapi('Problem');

type Problem = z.infer<typeof ProblemSchema>;

interface ProblemDescription {
  readonly description: string;
  readonly content: Record<typeof PROBLEM_TYPE, { schema: typeof ProblemSchema }>;
}

export function describeProblem(description: string): ProblemDescription {
  return { description, content: { [PROBLEM_TYPE]: { schema: ProblemSchema } } };
}

/** An RFC 9457 problem document. */
export function problem(status: number, detail: string, errors?: Problem['errors']): Response {
  const body: Problem = { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, detail, errors };
  return new Response(JSON.stringify(body), { status, headers: { 'content-type': PROBLEM_TYPE } });
}

export function invalidRequest(error: z.ZodError): Response {
  // A message can quote the request, and the answer must stay small.
  const faults = error.issues.map(({ path, message }) => ({ path, detail: message.slice(0, 200) }));
  return problem(
    400,
    faults.map(({ path, detail }) => `${path.join('.') || 'body'}: ${detail}`).join('; '),
    faults.map(({ path, detail }) => ({ pointer: ['#', ...path].join('/'), detail })),
  );
}

/** An error's message may quote the user's text, so only its kind and its stack frames are logged. */
function logFailure(error: NodeJS.ErrnoException, route: string): void {
  const stack = error.stack ?? '';
  const messageStart = stack.indexOf(error.message);
  const frames = messageStart < 0 ? [] : (stack.slice(messageStart + error.message.length).match(/^ +at .*/gm) ?? []);
  console.error(JSON.stringify({ level: 'ERROR', route, error: error.name, code: error.code, frames }));
}

export function problemOfError(error: Error, context: Context): Response {
  if (error instanceof LimitError) return problem(413, error.message);
  if (error instanceof InputError) return problem(400, error.message);
  if (error instanceof HTTPException) return problem(error.status, error.message);
  logFailure(error, `${context.req.method} ${context.req.routePath}`);
  return problem(500, "Lexema failed, through no fault of the request. The server's log says where.");
}
