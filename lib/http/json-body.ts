import { isUtf8 } from 'node:buffer';
import type { Context, MiddlewareHandler, Next } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LIMITS } from './limits.ts';
import { problem } from './problem.ts';

const limitBody: MiddlewareHandler = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError: () => problem(413, `The request body is over ${LIMITS.bodyBytes} bytes. Send the text in parts.`),
});

async function requireUtf8Json(context: Context, next: Next): Promise<Response | undefined> {
  if (!/^application\/json\s*(;|$)/i.test(context.req.header('content-type') ?? '')) {
    return problem(415, 'The body must be JSON. Send the header "Content-Type: application/json".');
  }
  // Left to the JSON parser, accented letters in another encoding would silently turn into U+FFFD.
  if (!isUtf8(await context.req.arrayBuffer())) {
    return problem(400, 'The body is not UTF-8; it may be Windows-1250 or Latin-2. Encode it as UTF-8.');
  }
  await next();
  return undefined;
}

/** The middleware of every route that takes a JSON body. */
export const jsonBody: MiddlewareHandler[] = [limitBody, requireUtf8Json];
