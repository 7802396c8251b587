import { randomInt } from 'node:crypto';
import { LimitError } from '../document/errors.ts';

/** Both parts are made of `keyPart`s joined by `/`. */
export interface Key {
  readonly partition: string;
  readonly sort: string;
}

export interface Item<Value = unknown> extends Key {
  /** Differs after each write. It says nothing about order. */
  readonly version: number;
  readonly value: Value;
}

export interface Query {
  readonly prefix?: string;
  /** The `next` of the previous page. */
  readonly after?: string;
  readonly limit?: number;
}

export interface Page<Value = unknown> {
  readonly items: readonly Item<Value>[];
  /** Absent on the last page. Any page may be short or empty. */
  readonly next?: string;
}

/** Small JSON values by key. A read sees every finished write; no write spans two items. */
export interface Table {
  /** In the order of the keys. */
  get(keys: readonly Key[]): Promise<(Item | undefined)[]>;
  /** In the order of the sort keys. */
  query(partition: string, query?: Query): Promise<Page>;
  /**
   * Writes only if the item still has this version, or for `undefined` does not exist. Says whether it did.
   * The table may drop the item at any time after `expires`, or never.
   */
  put(key: Key, value: object, version: number | undefined, expires?: Date): Promise<boolean>;
  delete(key: Key, version: number): Promise<boolean>;
}

/** As JSON. It leaves room for the keys in DynamoDB's 400 KB. */
export const MAX_ITEM_BYTES: number = 380_000;

export function recordJson(value: object): string {
  const json = JSON.stringify(value);
  if (Buffer.byteLength(json) <= MAX_ITEM_BYTES) return json;
  throw new LimitError(`A record of more than ${MAX_ITEM_BYTES} bytes cannot be stored. Shorten its text.`);
}

/** Random, so that an item that is deleted and made again does not repeat a version. */
export const newVersion = (): number => randomInt(1, 2 ** 48);

/** The key to start after, which a caller may have taken from another query. Null if it lies past the prefix. */
export function startOf({ prefix = '', after }: Query): string | undefined | null {
  if (!after || after < prefix) return undefined;
  return after.startsWith(prefix) ? after : null;
}
