import { closeSync, mkdirSync, openSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { RootDatabase } from 'lmdb';
import { StorageError } from './errors.ts';
import { type Item, type Key, newVersion, type Page, type Query, recordJson, startOf, type Table } from './table.ts';

type Database = RootDatabase<string, string>;

const PAGE_ITEMS = 1000;
/** Keys are ASCII, so these sort before and after all that they hold. */
const SEPARATOR = ' ';
const LAST = '\x7f';

const pathOf = ({ partition, sort }: Key): string => partition + SEPARATOR + sort;

function openDatabase(path: string): Database {
  // Unlike lmdb's, this error names the file and the cause.
  closeSync(openSync(path, 'a'));
  // Required here, so that neither a run without a store nor a Lambda bundle holds the native module.
  const { open }: typeof import('lmdb') = createRequire(import.meta.url)('lmdb');
  try {
    return open({ path, noSubdir: true, encoding: 'string', useVersions: true, overlappingSync: false });
  } catch (error) {
    throw new StorageError(
      `${path}: the store cannot be opened (${(error as Error).message}). Restore it, or name another.`,
    );
  }
}

/** A table in one file, which the first write creates. Several processes may use it at once. */
export class LmdbTable implements Table {
  private readonly path: string;
  private opened: { readonly database: Database; readonly inode: number } | undefined;

  constructor(path: string) {
    this.path = path;
  }

  async get(keys: readonly Key[]): Promise<(Item | undefined)[]> {
    const database = this.forReading();
    return keys.map((key) => {
      const entry = database?.getEntry(pathOf(key));
      return entry && { ...key, version: entry.version as number, value: JSON.parse(entry.value) };
    });
  }

  async query(partition: string, query: Query = {}): Promise<Page> {
    const { prefix = '', limit = PAGE_ITEMS } = query;
    const after = startOf(query);
    if (after === null) return { items: [] };
    const range = this.forReading()?.getRange({
      start: pathOf({ partition, sort: after ?? prefix }),
      exclusiveStart: after !== undefined,
      end: pathOf({ partition, sort: prefix + LAST }),
      limit,
      versions: true,
    });
    const items = Array.from(range ?? [], ({ key, version, value }): Item => {
      const sort = key.slice(partition.length + SEPARATOR.length);
      return { partition, sort, version: version as number, value: JSON.parse(value) };
    });
    return items.length < limit ? { items } : { items, next: items[limit - 1].sort };
  }

  async put(key: Key, value: object, version: number | undefined): Promise<boolean> {
    const json = recordJson(value);
    const database = this.existing() ?? this.open();
    const path = pathOf(key);
    const next = newVersion();
    if (version !== undefined) return database.put(path, json, next, version);
    return database.ifNoExists(path, () => void database.put(path, json, next));
  }

  async delete(key: Key, version: number): Promise<boolean> {
    return this.existing()?.remove(pathOf(key), version) ?? false;
  }

  private forReading(): Database | undefined {
    const database = this.existing();
    // Otherwise what another process has just written stays unseen until the next turn of the event loop.
    database?.resetReadTxn();
    return database;
  }

  /** The file may appear, go or be replaced while a server runs. */
  private existing(): Database | undefined {
    const inode = statSync(this.path, { throwIfNoEntry: false })?.ino;
    if (this.opened && this.opened.inode !== inode) {
      void this.opened.database.close();
      this.opened = undefined;
    }
    return inode === undefined ? undefined : (this.opened?.database ?? this.open());
  }

  private open(): Database {
    mkdirSync(dirname(this.path), { recursive: true });
    const database = openDatabase(this.path);
    this.opened = { database, inode: statSync(this.path).ino };
    return database;
  }
}
