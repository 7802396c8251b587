import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Store } from '../../storage/store.ts';
import type { CallStep } from './run-in-order.ts';
import { serveStore } from './store-port.ts';
import type { Step } from './worker.ts';

/** One core is left for answering requests. */
export const THREADS: number = Math.min(4, Math.max(1, availableParallelism() - 1));
const WORKER = import.meta.url.endsWith('.ts') ? './worker-from-sources.mjs' : './worker.js';

let pool: Piscina | undefined;

export async function runOnWorker<Result>(store: Store, step: Step): Promise<Result> {
  const filename = new URL(WORKER, import.meta.url).href;
  pool ??= new Piscina({ filename, minThreads: 0, maxThreads: THREADS, idleTimeout: 60_000, execArgv: [] });
  const { port1, port2: port } = new MessageChannel();
  serveStore(store, port1);
  try {
    return await pool.run({ ...step, port }, { transferList: [port] as never });
  } finally {
    port1.close();
  }
}

export function callOnWorkers(store: Store): CallStep {
  return (name, input) => runOnWorker(store, { name, input });
}
