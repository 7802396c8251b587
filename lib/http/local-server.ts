import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { InputError } from '../document/errors.ts';
import { folderFiles } from '../service/jobs/folder-files.ts';
import { watchInbox } from '../service/jobs/local-inbox.ts';
import { localWorkflows } from '../service/training/workflows.ts';
import type { Store } from '../storage/store.ts';
import { localAccess } from './access/policy.ts';
import { createApp } from './app.ts';
import type { Log } from './context.ts';

const LOOPBACK = '127.0.0.1';
const UPLOAD_MS = 3_600_000;

const REFUSED_PORTS: Readonly<Record<string, string>> = {
  EADDRINUSE: 'is in use, perhaps by another lexema serve',
  EACCES: 'needs privileges that this user lacks',
};

export interface LocalServer {
  readonly url: string;
  close(): Promise<void>;
}

export interface LocalServerOptions {
  /** 0 picks a free one. */
  readonly port: number;
  readonly store: Store;
  readonly log: Log;
  readonly origins?: readonly string[];
}

export async function startLocalServer({ port, store, log, origins }: LocalServerOptions): Promise<LocalServer> {
  const files = store.folder === undefined ? undefined : folderFiles(store.folder);
  const workflows = localWorkflows(store, files);
  const app = createApp({ store, files, workflows, access: localAccess(origins), log });
  const server = serve({ fetch: app.fetch, hostname: LOOPBACK, port, serverOptions: { requestTimeout: UPLOAD_MS } });
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = REFUSED_PORTS[error.code ?? ''];
    throw cause ? new InputError(`Port ${port} ${cause}. Choose another with --port.`) : error;
  });
  const closing = new AbortController();
  if (files) watchInbox(store, files, workflows, closing.signal);
  const address = server.address() as AddressInfo;
  return {
    url: `http://${address.address}:${address.port}`,
    async close(): Promise<void> {
      closing.abort();
      await once(server.close(), 'close');
    },
  };
}
