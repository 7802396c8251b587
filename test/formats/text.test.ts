import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { readText } from '../../lib/formats/text.ts';
import { segment } from '../../lib/grammar/tokeniser/segment.ts';
import { languageOf } from '../../lib/languages/index.ts';

const language = languageOf('hu');

async function batchesOf(chunks: string[]) {
  const batches = [];
  for await (const batch of readText(Readable.from(chunks), { language })) batches.push(batch);
  return batches;
}

it('reads a long chunk in several batches, with offsets into the whole text', async () => {
  const chunks = ['Esik az e', `ső. ${'Fúj a szél. '.repeat(2000)}`, 'Vége'];
  const batches = await batchesOf(chunks);
  expect(batches.length).toBeGreaterThan(2);
  expect(JSON.stringify(batches.flat())).toBe(JSON.stringify(segment(chunks.join(''), language)));
});

it('yields nothing for blank input', async () => {
  expect(await batchesOf([' \n', '\n'])).toEqual([]);
});
