import type { Problem } from '../http/problem.ts';

/** The service, or a gateway before it, refused the call. */
export class ProblemError extends Error {
  override readonly name: string = 'ProblemError';
  readonly status: number;
  readonly problem: Problem;
  /** Finds the request in the server's log. */
  readonly requestId: string | undefined;

  constructor(problem: Problem, requestId?: string) {
    super(problem.detail);
    this.status = problem.status;
    this.problem = problem;
    this.requestId = requestId;
  }
}

/** A gateway's own refusals, such as its 429, are not problem documents, and are given the same shape here. */
export async function errorOf(response: Response): Promise<ProblemError> {
  const { status, statusText, headers } = response;
  const body = await response.text();
  const title = statusText || `HTTP ${status}`;
  const problem: Problem = headers.get('content-type')?.startsWith('application/problem+json')
    ? JSON.parse(body)
    : { type: 'about:blank', title, status, detail: body.slice(0, 200) || title };
  return new ProblemError(problem, headers.get('x-request-id') ?? undefined);
}
