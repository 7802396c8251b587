import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { MiddlewareHandler } from 'hono';
import { packageRoot } from '../storage/bundled.ts';
import { problem } from './problem.ts';

const FILES: ReadonlyMap<string, { readonly name: string; readonly type: string }> = new Map([
  ['/', { name: 'index.html', type: 'text/html' }],
  ['/main.js', { name: 'main.js', type: 'text/javascript' }],
  ['/main.css', { name: 'main.css', type: 'text/css' }],
  ['/icon.svg', { name: 'icon.svg', type: 'image/svg+xml' }],
]);

function contentSecurityPolicy(corpusOrigin: string | undefined): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    corpusOrigin ? `connect-src 'self' ${corpusOrigin}` : "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
}

/** Serves the workbench's files to everyone: they hold no data, and the page asks for the key. */
export function serveWorkbench(corpusOrigin?: () => Promise<string>): MiddlewareHandler {
  return async ({ req }, next) => {
    const file = FILES.get(req.path);
    if (!file || (req.method !== 'GET' && req.method !== 'HEAD')) return next();
    const text = await readFile(join(packageRoot(), 'dist', 'web', file.name), 'utf8').catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error;
      },
    );
    if (text === undefined) return problem(404, 'The workbench has not been built. Run "npm run build".');
    const headers = {
      'content-type': `${file.type}; charset=utf-8`,
      'cache-control': 'no-cache',
      'content-security-policy': contentSecurityPolicy(req.path === '/' ? await corpusOrigin?.() : undefined),
    };
    return new Response(text, { headers });
  };
}
