import type { Blobs } from './blobs.ts';
import { reaching } from './errors.ts';
import type { Table } from './table.ts';

/** Where annotations and trained models live. */
export interface Store {
  readonly blobs: Blobs;
  readonly table: Table;
  /** Set for an embedded store. Bulk jobs keep their files in it. */
  readonly folder?: string;
  /** Set for a store across a network, where a read takes time and a reader may have no right to write. */
  readonly remote?: {
    /** How long a process serves its cached models before it asks whether they have changed. */
    readonly recheckMs: number;
  };
}

/** Blobs that are opened when they are used, and whose every failure is a `StorageError`. */
export function blobsAt(place: string, open: () => Blobs | Promise<Blobs>): Blobs {
  return {
    get: (key) => reaching(place, async () => (await open()).get(key)),
    put: (key, bytes) => reaching(place, async () => (await open()).put(key, bytes)),
    delete: (key) => reaching(place, async () => (await open()).delete(key)),
  };
}

/** As `blobsAt`, for a table. */
export function tableAt(place: string, open: () => Table | Promise<Table>): Table {
  return {
    get: (keys) => reaching(place, async () => (await open()).get(keys)),
    query: (partition, query) => reaching(place, async () => (await open()).query(partition, query)),
    put: (...record) => reaching(place, async () => (await open()).put(...record)),
    delete: (key, version) => reaching(place, async () => (await open()).delete(key, version)),
  };
}

/** Opens a thing once. A failure is not remembered. */
export function lazily<Thing>(open: () => Promise<Thing>): () => Promise<Thing> {
  let opened: Promise<Thing> | undefined;
  return () => {
    opened ??= open().catch((error: unknown) => {
      opened = undefined;
      throw error;
    });
    return opened;
  };
}

export const RECHECK_MS: number = 5000;
