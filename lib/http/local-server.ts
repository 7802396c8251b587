import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import type { Context, Next } from 'hono';
import { InputError } from '../document/errors.ts';
import type { Store } from '../storage/store.ts';
import { createApp } from './app.ts';
import { problem } from './problem.ts';

const LOOPBACK = '127.0.0.1';
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

const REFUSED_PORTS: Readonly<Record<string, string>> = {
  EADDRINUSE: 'is in use, perhaps by another lexema serve',
  EACCES: 'needs privileges that this user lacks',
};

export interface LocalServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Binding loopback is not enough: any web page can make the browser call it, directly or by DNS rebinding. */
async function refuseForeignCallers({ req }: Context, next: Next): Promise<Response | undefined> {
  const host = req.header('host')?.toLowerCase() ?? '';
  if (!LOOPBACK_HOST.test(host)) return problem(403, `This server answers only as localhost or ${LOOPBACK}.`);
  const origin = req.header('origin');
  if (origin !== undefined && origin !== `http://${host}`) {
    return problem(403, 'This server does not answer pages from other origins. Call it from a program instead.');
  }
  await next();
  return undefined;
}

/** Port 0 picks a free one. */
export async function startLocalServer(port: number, store?: Store): Promise<LocalServer> {
  const server = serve({ fetch: createApp({ guard: refuseForeignCallers, store }).fetch, hostname: LOOPBACK, port });
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = REFUSED_PORTS[error.code ?? ''];
    throw cause ? new InputError(`Port ${port} ${cause}. Choose another with --port.`) : error;
  });
  const address = server.address() as AddressInfo;
  return {
    url: `http://${address.address}:${address.port}`,
    async close(): Promise<void> {
      await once(server.close(), 'close');
    },
  };
}
