import { StorageError } from './errors.ts';
import type { Item, Page, Query, Table } from './table.ts';

interface Envelope<Value> {
  readonly format: number;
  readonly data: Value;
}

/** The records of one partition: typed, and stamped with the version of their format. */
export class Collection<Value> {
  private readonly table: Table;
  private readonly partition: string;
  private readonly format: number;

  constructor(table: Table, partition: string, format: number) {
    this.table = table;
    this.partition = partition;
    this.format = format;
  }

  async get(sort: string): Promise<Item<Value> | undefined> {
    return (await this.getMany([sort]))[0];
  }

  async getMany(sorts: readonly string[]): Promise<(Item<Value> | undefined)[]> {
    const items = await this.table.get(sorts.map((sort) => ({ partition: this.partition, sort })));
    return items.map((item) => item && this.unwrap(item));
  }

  async page(query: Query): Promise<Page<Value>> {
    const { items, next } = await this.table.query(this.partition, query);
    return { items: items.map((item) => this.unwrap(item)), next };
  }

  async all(prefix: string = ''): Promise<Value[]> {
    return [...(await this.entries(prefix)).values()];
  }

  /** By sort key, in order. */
  async entries(prefix: string = ''): Promise<Map<string, Value>> {
    const values = new Map<string, Value>();
    let after: string | undefined;
    do {
      const page = await this.page({ prefix, after });
      for (const item of page.items) values.set(item.sort, item.value);
      after = page.next;
    } while (after !== undefined);
    return values;
  }

  put(sort: string, data: Value, version: number | undefined, expires?: Date): Promise<boolean> {
    const envelope: Envelope<Value> = { format: this.format, data };
    return this.table.put({ partition: this.partition, sort }, envelope, version, expires);
  }

  delete(sort: string, version: number): Promise<boolean> {
    return this.table.delete({ partition: this.partition, sort }, version);
  }

  /** Deletes whatever is there, and says whether anything was. */
  async remove(sort: string): Promise<boolean> {
    for (;;) {
      const old = await this.get(sort);
      if (!old) return false;
      if (await this.delete(sort, old.version)) return true;
    }
  }

  /** Applies the change to the latest value, however many others write, and returns the value that it replaced. */
  async update(sort: string, change: (old: Value | undefined) => Value): Promise<Value | undefined> {
    for (;;) {
      const old = await this.get(sort);
      const value = change(old?.value);
      if (JSON.stringify(value) === JSON.stringify(old?.value)) return old?.value;
      if (await this.put(sort, value, old?.version)) return old?.value;
    }
  }

  private unwrap(item: Item): Item<Value> {
    const { format, data } = item.value as Envelope<Value>;
    if (format !== this.format) {
      throw new StorageError(
        `The store holds ${this.partition} in format ${format}, and this release reads ${this.format}. ` +
          'Use the release of Lexema that wrote it, or another store.',
      );
    }
    return { ...item, value: data };
  }
}
