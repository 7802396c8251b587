import type { MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { problem } from '../problem.ts';
import { type AccessPolicy, LOOPBACK_HOST } from './policy.ts';

const PREFLIGHT_SECONDS = 7200;

/** Binding loopback is not enough: any web page can make the browser call it, directly or by DNS rebinding. */
export function refuseForeignCallers({ origins }: AccessPolicy): MiddlewareHandler {
  return async ({ req }, next) => {
    const host = req.header('host')?.toLowerCase() ?? new URL(req.url).host;
    if (!LOOPBACK_HOST.test(host)) return problem(403, 'This server answers only as localhost or 127.0.0.1.');
    const origin = req.header('origin');
    // An image or script tag sends no Origin. Following a link is harmless.
    const embedded =
      /^(cross|same)-site$/.test(req.header('sec-fetch-site') ?? '') && req.header('sec-fetch-dest') !== 'document';
    const foreign = origin === undefined ? embedded : origin !== `http://${host}` && !origins.includes(origin);
    if (!foreign) return next();
    return problem(403, 'This server does not answer pages from other origins. List yours with --allow-origin.');
  };
}

export function allowListedOrigins({ origins }: AccessPolicy): MiddlewareHandler {
  return cors({
    origin: [...origins],
    allowMethods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    allowHeaders: ['authorization', 'content-type'],
    exposeHeaders: ['retry-after', 'x-request-id'],
    maxAge: PREFLIGHT_SECONDS,
  });
}
