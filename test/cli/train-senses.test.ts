import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createApp } from '../../lib/http/app.ts';
import { openStore } from '../../lib/storage/embedded.ts';
import { testContext } from '../http/context.ts';
import { DEVICE, MOUSE_LINES } from '../service/mouse-lines.ts';
import { lexema, scratchFolder } from './lexema.ts';

const rowsOf = (table: string) =>
  table
    .split('\n')
    .slice(1, -1)
    .map((row) => row.split('\t'));

test('sample, label, train, explain, tag, and sample what is left', async () => {
  const folder = scratchFolder();
  const [store, table] = [join(folder, 'store'), join(folder, 'egér.tsv')];
  const run = (args: string[], input = '') => lexema([...args, '--lang', 'hu', '--store', store], input);
  const texts = MOUSE_LINES.map(({ left, keyword, right }) => left + keyword + right);
  const app = createApp(testContext({ store: openStore(store) }));
  const served = async (fields = {}) => {
    const body = JSON.stringify({ lang: 'hu', text: DEVICE, ...fields });
    const headers = { 'content-type': 'application/json' };
    const answer = await (await app.request('/v1/tag', { method: 'POST', headers, body })).json();
    return answer.sentences[0].tokens[2].sense?.id;
  };
  expect(await served()).toBeUndefined();

  const sample = ['concordance', 'egér', '--lines', 'document'];
  run([...sample, '-o', table], texts.join('\n'));
  const blank = readFileSync(table, 'utf8');
  const rows = rowsOf(blank);
  expect(rows.map((row) => row[2])).toEqual(texts.map(() => ''));
  for (const row of rows) row[2] = MOUSE_LINES[texts.indexOf(row.slice(3, 6).join(''))].sense;
  writeFileSync(table, [blank.split('\n')[0], ...rows.map((row) => row.join('\t'))].join('\n'));
  expect(run([...sample, '-o', table], DEVICE).stderr).toContain('would be lost');

  const trained = run(['train', 'senses', table]);
  expect(trained.stdout).toMatch(/egér +NOUN +6 +0 +0 +6 +trained/);
  expect(trained.stderr).toContain('"eszköz" (3 lines)');
  expect([await served(), await served({ minProbability: 1 })]).toEqual(['eszköz', undefined]);
  expect(run(['tag'], DEVICE).stdout).toContain('Sense=eszköz');
  expect(run(['explain', 'egér']).stdout).toMatch(/\nállat\n(?: .*\n)*? .* macska\n/);

  const left = run([...sample, '--sample', 'doubt'], [...texts, DEVICE, 'Ott az egér.'].join('\n'));
  expect(rowsOf(left.stdout).map((row) => row.slice(3, 6).join(''))).toEqual(['Ott az egér.', DEVICE]);
});
