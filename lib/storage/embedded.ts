import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../document/errors.ts';
import { isAddress, storeAtAddress } from './aws-address.ts';
import { folderBlobs } from './folder-blobs.ts';
import { LmdbTable } from './lmdb-table.ts';
import { blobsAt, type Store, tableAt } from './store.ts';

/** One object a place, so that what is cached for a store is found again. */
const stores = new Map<string, Store>();

function storeInFolder(folder: string): Store {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new InputError(`${folder}: this is a file, and a store is a folder. Name another store.`);
  }
  const [blobs, table] = [folderBlobs(join(folder, 'blobs')), new LmdbTable(join(folder, 'table.mdb'))];
  return {
    folder,
    blobs: blobsAt(`The store ${folder}`, () => blobs),
    table: tableAt(`The store ${folder}`, () => table),
  };
}

/** The given store, or the one at this folder or address, else in LEXEMA_STORE, else in `.lexema`. Opening creates nothing. */
export function openStore(store?: string | Store): Store {
  if (typeof store === 'object') return store;
  if (store === '') throw new InputError('The name of the store is empty, perhaps an unset variable. Name a folder.');
  const name = store ?? (process.env.LEXEMA_STORE || '.lexema');
  const place = isAddress(name) ? name : resolve(name);
  const opened = stores.get(place) ?? (isAddress(name) ? storeAtAddress(place) : storeInFolder(place));
  stores.set(place, opened);
  return opened;
}

/** As `openStore`, but null asks for no store at all. */
export function storeToRead(store?: string | Store | null): Store | undefined {
  return store === null ? undefined : openStore(store);
}
