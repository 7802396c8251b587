import { STATUS_CODES } from 'node:http';
import { z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import { ConflictError, InputError, LimitError, NotFoundError } from '../document/errors.ts';
import { StorageError } from '../storage/errors.ts';
import { CredentialError, IssuerError } from './access/caller.ts';

const PROBLEM_TYPE = 'application/problem+json';
const MAX_FAULTS = 20;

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

export type Problem = z.infer<typeof ProblemSchema>;

export interface ProblemDescription {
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
  const faults = error.issues
    .slice(0, MAX_FAULTS)
    .map(({ path, message }) => ({ path, detail: message.slice(0, 200) }));
  return problem(
    400,
    faults.map(({ path, detail }) => `${path.join('.') || 'body'}: ${detail}`).join('; '),
    faults.map(({ path, detail }) => ({ pointer: ['#', ...path].join('/'), detail })),
  );
}

function withHeader(response: Response, name: string, value: string): Response {
  response.headers.set(name, value);
  return response;
}

const unavailable = (detail: string): Response => withHeader(problem(503, detail), 'retry-after', '1');

export function problemOfError(error: Error): Response {
  if (error instanceof CredentialError) return withHeader(problem(401, error.message), 'www-authenticate', 'Bearer');
  if (error instanceof IssuerError) return unavailable(error.message);
  if (error instanceof StorageError) return unavailable('Storage is unavailable. Try again shortly.');
  if (error instanceof NotFoundError) return problem(404, error.message);
  if (error instanceof ConflictError) return problem(409, error.message);
  if (error instanceof LimitError) return problem(413, error.message);
  if (error instanceof InputError) return problem(400, error.message);
  if (error instanceof HTTPException) return problem(error.status, error.message);
  return problem(500, "Lexema failed, through no fault of the request. The server's log says where.");
}
