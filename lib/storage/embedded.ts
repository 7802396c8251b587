import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../document/errors.ts';
import { folderBlobs } from './folder-blobs.ts';
import { LmdbTable } from './lmdb-table.ts';
import type { Store } from './store.ts';

/** One object a folder, so that what is cached for a store is found again. */
const stores = new Map<string, Store>();

/** The given store, or the one in this folder, else in LEXEMA_STORE, else in `.lexema`. Opening creates nothing. */
export function openStore(store?: string | Store): Store {
  if (typeof store === 'object') return store;
  if (store === '') throw new InputError('The name of the store is empty, perhaps an unset variable. Name a folder.');
  const folder = resolve(store ?? (process.env.LEXEMA_STORE || '.lexema'));
  let opened = stores.get(folder);
  if (!opened) {
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new InputError(`${folder}: this is a file, and a store is a folder. Name another store.`);
    }
    opened = { blobs: folderBlobs(join(folder, 'blobs')), table: new LmdbTable(join(folder, 'table.mdb')) };
    stores.set(folder, opened);
  }
  return opened;
}

/** As `openStore`, but null asks for no store at all. */
export function storeToRead(store?: string | Store | null): Store | undefined {
  return store === null ? undefined : openStore(store);
}
