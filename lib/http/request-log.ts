import { randomUUID } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import type { Log, LogFields } from './context.ts';
import { matchedRoute } from './routing.ts';

/** An error's message may quote the user's text, so only its kind and its stack frames are told. */
export function describeFailure(error: NodeJS.ErrnoException): LogFields {
  const stack = error.stack ?? '';
  const header = `${error.message}\n`;
  const start = stack.indexOf(header);
  const trace = start < 0 ? '' : stack.slice(start + header.length);
  const cause = error.cause instanceof Error ? error.cause.name : undefined;
  return { error: error.name, code: error.code, cause, frames: trace.match(/^ +at .*/gm) ?? [] };
}

/** One entry a request. Paths and queries hold lemmas, so it names the route's pattern instead. */
export function logRequests(log: Log): MiddlewareHandler {
  return async (context, next) => {
    const start = performance.now();
    await next();
    const requestId = randomUUID();
    context.res.headers.set('x-request-id', requestId);
    const { status } = context.res;
    const caller = context.get('caller');
    const fields = {
      requestId,
      route: matchedRoute(context) ?? 'none',
      status,
      milliseconds: Math.round(performance.now() - start),
      caller: caller?.keyId ?? caller?.kind,
    };
    if (status < 500) log.info('request', fields);
    else log.error('request', { ...fields, ...(context.error && describeFailure(context.error)) });
  };
}
