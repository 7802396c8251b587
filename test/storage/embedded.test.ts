import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Collection } from '../../lib/storage/collection.ts';
import { openStore } from '../../lib/storage/embedded.ts';
import { keyPart } from '../../lib/storage/keys.ts';
import { scratchFolder } from '../cli/lexema.ts';
import { storeContract } from './contract.ts';

storeContract('embedded', () => openStore(scratchFolder()));

test('the folder appears on the first write, and may be removed while it is open', async () => {
  const folder = join(scratchFolder(), 'store');
  const words = new Collection(openStore(folder).table, 'words', 1);
  expect([await words.all(), existsSync(folder)]).toEqual([[], false]);
  await words.put('a', 'old', undefined);
  rmSync(folder, { recursive: true });
  expect(await words.all()).toEqual([]);
  await words.put('b', 'new', undefined);
  expect(await words.all()).toEqual(['new']);
});

test('a file is no store', () => {
  const file = join(scratchFolder(), 'lines.tsv');
  writeFileSync(file, '');
  expect(() => openStore(file)).toThrow('a store is a folder');
});

test('a damaged table is named', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'table.mdb'), 'not a table '.repeat(5000));
  await expect(openStore(folder).table.query('words')).rejects.toThrow('table.mdb: the store cannot be opened');
});

test('a record in another format is refused', async () => {
  const { table } = openStore(scratchFolder());
  await new Collection(table, 'words', 2).put('a', 'text', undefined);
  await expect(new Collection(table, 'words', 1).get('a')).rejects.toThrow('format 2');
});

test('racing updates all count', async () => {
  const counts = new Collection<number>(openStore(scratchFolder()).table, 'counts', 1);
  await Promise.all([1, 2, 3, 4].map(() => counts.update('n', (n = 0) => n + 1)));
  expect(await counts.all()).toEqual([4]);
});

test('any text makes a short, plain key', () => {
  const texts = fc.oneof(fc.string({ unit: 'binary', maxLength: 300 }), fc.constantFrom('..', '../a', 'A', ''));
  fc.assert(
    fc.property(texts, (text) => /^[a-z0-9_]{1,40}$/.test(keyPart(text))),
    { seed: 1 },
  );
});
