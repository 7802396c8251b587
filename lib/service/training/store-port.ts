import type { MessagePort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Blobs } from '../../storage/blobs.ts';
import { blobsAt, type Store, tableAt } from '../../storage/store.ts';
import type { Table } from '../../storage/table.ts';

interface StoreCalls {
  getBlob: Blobs['get'];
  putBlob: Blobs['put'];
  deleteBlob: Blobs['delete'];
  get: Table['get'];
  query: Table['query'];
  put: Table['put'];
  delete: Table['delete'];
}

const over = (port: MessagePort): Parameters<typeof createBirpc>[1] => ({
  post: (message) => port.postMessage(message),
  on: (listener) => void port.on('message', listener),
  timeout: -1,
});

/** Lets a worker thread use a store of any kind, which stays on this thread. */
export function serveStore({ blobs, table }: Store, port: MessagePort): void {
  const calls: StoreCalls = {
    getBlob: (...args) => blobs.get(...args),
    putBlob: (...args) => blobs.put(...args),
    deleteBlob: (...args) => blobs.delete(...args),
    get: (...args) => table.get(...args),
    query: (...args) => table.query(...args),
    put: (...args) => table.put(...args),
    delete: (...args) => table.delete(...args),
  };
  createBirpc(calls, over(port) as never);
}

export function storeAt(port: MessagePort): Store {
  const calls = createBirpc<StoreCalls>({}, over(port) as never);
  // An error loses its class between threads, and these make it a StorageError again.
  return {
    blobs: blobsAt('The store', () => ({ get: calls.getBlob, put: calls.putBlob, delete: calls.deleteBlob })),
    table: tableAt('The store', () => ({ get: calls.get, query: calls.query, put: calls.put, delete: calls.delete })),
  };
}
