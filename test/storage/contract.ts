import { describe, expect, test } from 'vitest';
import { LimitError } from '../../lib/document/errors.ts';
import type { Store } from '../../lib/storage/store.ts';
import { MAX_ITEM_BYTES } from '../../lib/storage/table.ts';

const key = (sort: string, partition = 'words/hu') => ({ partition, sort });

/** What every adapter must do. `create` gives an empty store. */
export function storeContract(name: string, create: () => Store | Promise<Store>) {
  describe(`${name}: blobs`, () => {
    test('a value is put, replaced and deleted', async () => {
      const { blobs } = await create();
      const read = async () => [...((await blobs.get('a/b.lxm')) ?? ['none'])];
      expect(await read()).toEqual(['none']);
      await blobs.put('a/b.lxm', Uint8Array.of(0, 255, 10));
      expect(await read()).toEqual([0, 255, 10]);
      await blobs.put('a/b.lxm', Uint8Array.of());
      expect(await read()).toEqual([]);
      await blobs.delete('a/b.lxm');
      await blobs.delete('a/b.lxm');
      expect(await read()).toEqual(['none']);
    });

    test('racing writers leave one whole value', async () => {
      const { blobs } = await create();
      await Promise.all([1, 2, 3].map((byte) => blobs.put('a', new Uint8Array(byte * 600_000).fill(byte))));
      const bytes = await blobs.get('a');
      expect([new Set(bytes).size, bytes.length]).toEqual([1, bytes[0] * 600_000]);
    });
  });

  describe(`${name}: table`, () => {
    test('an empty table has nothing', async () => {
      const { table } = await create();
      expect(await table.get([key('a')])).toEqual([undefined]);
      expect(await table.get([])).toEqual([]);
      expect(await table.query('words/hu')).toEqual({ items: [] });
      expect(await table.delete(key('a'), 1)).toBe(false);
    });

    test('writes and deletes need the current version', async () => {
      const { table } = await create();
      const read = async () => (await table.get([key('a')]))[0];
      expect(await table.put(key('a'), { n: 0 }, 7)).toBe(false);
      expect(await table.put(key('a'), { n: 1 }, undefined)).toBe(true);
      expect(await table.put(key('a'), { n: 2 }, undefined)).toBe(false);
      const first = await read();
      expect(await table.put(key('a'), { n: 3 }, first.version)).toBe(true);
      expect(await table.put(key('a'), { n: 4 }, first.version)).toBe(false);
      expect(await table.delete(key('a'), first.version)).toBe(false);
      expect((await read()).value).toEqual({ n: 3 });
      expect(await table.delete(key('a'), (await read()).version)).toBe(true);
      expect(await read()).toBeUndefined();
      await table.put(key('a'), { n: 5 }, undefined);
      expect(await table.put(key('a'), { n: 6 }, first.version)).toBe(false);
    });

    test('one of many racing writers wins', async () => {
      const { table } = await create();
      const race = (version) => Promise.all([0, 1, 2, 3].map((n) => table.put(key('a'), { n }, version)));
      expect((await race(undefined)).filter(Boolean)).toHaveLength(1);
      const won = await race((await table.get([key('a')]))[0].version);
      expect(won.filter(Boolean)).toHaveLength(1);
      expect((await table.get([key('a')]))[0].value).toEqual({ n: won.indexOf(true) });
    });

    test('a large batch comes back in order, with gaps and repeats', async () => {
      const { table } = await create();
      const numbers = [...Array(230).keys(), 0];
      await Promise.all(numbers.filter((n) => n % 2 === 0).map((n) => table.put(key(`k${n}`), { n }, undefined)));
      const items = await table.get(numbers.map((n) => key(`k${n}`)));
      expect(items.map((item) => item?.value)).toEqual(numbers.map((n) => (n % 2 === 0 ? { n } : undefined)));
    });

    test('a query pages through one prefix of one partition, in order', async () => {
      const { table } = await create();
      for (const sort of ['b/3', 'a/1', 'b/1', 'b/_4', 'b/2', 'bb/1']) await table.put(key(sort), {}, undefined);
      await table.put(key('b/0', 'words/hu/old'), {}, undefined);
      const sorts = [];
      let after: string | undefined;
      do {
        const page = await table.query('words/hu', { prefix: 'b/', after, limit: 2 });
        expect(page.items.length).toBeLessThanOrEqual(2);
        sorts.push(...page.items.map(({ sort }) => sort));
        after = page.next;
      } while (after !== undefined);
      expect(sorts).toEqual(['b/1', 'b/2', 'b/3', 'b/_4']);
      expect((await table.query('words/hu')).items).toHaveLength(6);
      expect((await table.query('words/hu', { prefix: 'b/', after: 'a' })).items).toHaveLength(4);
      expect((await table.query('words/hu', { prefix: 'b/', after: 'c' })).items).toEqual([]);
    });

    test('any text survives, up to the limit', async () => {
      const { table } = await create();
      const value = { text: 'ő\0\ud800😀', empty: '', list: [null, 1.5] };
      await table.put(key('a'), value, undefined);
      expect((await table.get([key('a')]))[0].value).toEqual(value);
      await expect(table.put(key('b'), { text: 'x'.repeat(MAX_ITEM_BYTES) }, undefined)).rejects.toThrow(LimitError);
    });
  });
}
