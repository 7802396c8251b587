import { InputError } from '../../document/errors.ts';
import type { Collection } from '../../storage/collection.ts';
import type { Item } from '../../storage/table.ts';
import { type AnnotationPlace, annotationId } from './annotation-ids.ts';

/** As stored. The wordiest form, cupt escaped for Lambda, is under four times as large. */
const PAGE_BYTES = 1_500_000;
const ITEMS_A_READ = 250;

export interface PageRequest {
  readonly limit: number;
  /** The `next` of the previous page. */
  readonly after?: string;
}

export interface PageOf<Value> {
  readonly items: Value[];
  /** Absent on the last page. */
  readonly next?: string;
}

/** A page ends at the limit or at PAGE_BYTES, whichever comes first. */
export async function readAnnotationPage<Value>(
  annotations: Collection<Value>,
  { kind, lang, prefix }: Omit<AnnotationPlace, 'key'> & { readonly prefix: string },
  { limit, after: cursor }: PageRequest,
): Promise<PageOf<Item<Value>>> {
  const idOf = (key: string): string => annotationId({ kind, lang, key });
  if (cursor !== undefined && !cursor.startsWith(idOf(prefix))) {
    throw new InputError('"after" belongs to another listing. Give the "next" of the previous page, with its filters.');
  }
  let after = cursor?.slice(idOf('').length).replace('-', '/');
  const items: Item<Value>[] = [];
  let bytes = 0;
  do {
    const page = await annotations.page({ prefix, after, limit: Math.min(ITEMS_A_READ, limit + 1 - items.length) });
    for (const item of page.items) {
      bytes += Buffer.byteLength(JSON.stringify(item.value));
      if (items.length === limit || bytes > PAGE_BYTES) return { items, next: idOf(items[items.length - 1].sort) };
      items.push(item);
    }
    after = page.next;
  } while (after !== undefined);
  return { items };
}
