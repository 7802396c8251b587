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
  /** Writes only if the item still has this version, or for `undefined` does not exist. Says whether it did. */
  put(key: Key, value: object, version: number | undefined): Promise<boolean>;
  delete(key: Key, version: number): Promise<boolean>;
}

/** As JSON. It leaves room for the keys in DynamoDB's 400 KB. */
export const MAX_ITEM_BYTES: number = 380_000;
