import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { importAnnotationFile } from '../../../lib/service/import-annotations.ts';
import { ANIMAL, DEVICE, lineOf, MOUSE_LINES } from '../../service/mouse-lines.ts';
import { problem, testApi } from './api.ts';

const mice = { lang: 'hu', senses: MOUSE_LINES };
const mouse = (n: number, sense = 'állat') => lineOf('egér', sense, `A ${n}. macska [egeret] fogott.`);
const WALK = {
  text: 'She took a long walk.',
  lvcs: [
    {
      spans: [
        [4, 8],
        [16, 20],
      ],
      category: 'LVC.full',
    },
  ],
};

test('lines are stored once, and trained on only by the run', async () => {
  const { ok, train, senseIn } = testApi();
  const first = await ok('POST', 'annotations', mice);
  expect(first).toMatchObject({ added: 6, unchanged: 0 });
  expect(await ok('POST', 'annotations', mice)).toMatchObject({ added: 0, corrected: 0, unchanged: 6, ids: first.ids });
  expect(await senseIn(ANIMAL)).toBeUndefined();
  await train();
  expect([(await senseIn(ANIMAL)).id, (await senseIn(DEVICE)).id]).toEqual(['állat', 'eszköz']);
});

test('each row gets its id, or null and a note', async () => {
  const { ok } = testApi();
  const senses = [mouse(1), lineOf('egér', 'állat', 'A [ház] nagy.'), { ...mouse(1, 'eszköz'), comment: 'x' }];
  const { ids, notes } = await ok('POST', 'annotations', { lang: 'hu', senses });
  expect(ids).toEqual([ids[2], null, expect.any(String)]);
  expect(notes.join()).toMatch(/senses\.1: "ház"/);
  expect(await ok('GET', `annotations/${ids[0]}`)).toMatchObject({ sense: 'eszköz', keyword: 'egeret' });
});

test('a correction goes live, and deleting it leads back to the bundled model', async () => {
  const { ok, call, train, senseIn } = testApi();
  const text = 'A kar tegnap ott volt.';
  const bundled = await senseIn(text);
  const [{ id: other }] = bundled.alternatives;
  const { ids } = await ok('POST', 'annotations', {
    lang: 'hu',
    senses: [lineOf('kar', bundled.id, 'A [kar] tegnap ott volt.')],
  });
  expect(await ok('PATCH', `annotations/${ids[0]}`, { sense: other })).toMatchObject({ id: ids[0], sense: other });
  await train();
  expect((await senseIn(text)).id).toBe(other);
  for (const _retry of [1, 2]) expect((await call('DELETE', `annotations/${ids[0]}`)).status).toBe(204);
  await train();
  expect(await senseIn(text)).toEqual(bundled);
  expect(await call('PATCH', `annotations/${ids[0]}`, { sense: other })).toMatchObject(problem(404, /deleted/));
});

test('an LVC is rejected and put back from what tag returned', async () => {
  const { ok, train } = testApi();
  const tagged = async () => (await ok('POST', 'tag', { lang: 'en', text: WALK.text })).sentences[0];
  const { tokens, lvcs } = await tagged();
  const marked = lvcs.map((lvc) => ({ spans: lvc.tokens.map((at) => [tokens[at].start, tokens[at].end]) }));
  const { ids } = await ok('POST', 'annotations', { lang: 'en', lvcs: [{ text: WALK.text, lvcs: [] }] });
  await train();
  expect((await tagged()).lvcs).toEqual([]);
  expect(await ok('PATCH', `annotations/${ids[0]}`, { lvcs: marked })).toEqual({ id: ids[0], ...WALK });
  expect(await ok('POST', 'annotations', { lang: 'en', lvcs: [WALK] })).toMatchObject({ unchanged: 1, ids });
  await ok('DELETE', `annotations/${ids[0]}`);
  await train();
  expect((await tagged()).lvcs).toEqual(lvcs);
}, 60_000);

test('50 writers at once lose no line, sense or gloss', async () => {
  const { ok, pages } = testApi();
  const { id } = await ok('POST', 'lemmas', {
    lang: 'hu',
    lemma: 'egér',
    pos: 'NOUN',
    senses: [{ id: 's0', gloss: 'old' }],
  });
  await Promise.all([
    ok('PATCH', `lemmas/${id}`, { senses: [{ id: 's0', gloss: 'new' }] }),
    ...Array.from({ length: 50 }, (_, n) =>
      ok('POST', 'annotations', { lang: 'hu', senses: [mouse(n, `s${n}`), mouse(n + 50, 's0')] }),
    ),
  ]);
  const listed = await pages('annotations?lang=hu&lemma=Egér&limit=25');
  expect(listed.map(({ items }) => items.length)).toEqual([25, 25, 25, 25]);
  expect(new Set(listed.flatMap(({ items }) => items.map(({ left }) => left))).size).toBe(100);
  const { senses } = await ok('GET', `lemmas/${id}`);
  expect(senses).toHaveLength(50);
  expect(senses[0]).toMatchObject({ id: 's0', gloss: 'new' });
});

test('a write never scans the annotations', async () => {
  const { ok, store } = testApi();
  const query = vi.spyOn(store.table, 'query');
  await ok('POST', 'annotations', mice);
  await ok('POST', 'annotations', { lang: 'en', lvcs: [WALK] });
  const scans = () => query.mock.calls.filter(([partition]) => partition.endsWith('annotations'));
  expect(scans()).toEqual([]);
  await ok('GET', 'annotations?lang=hu');
  expect(scans()).toHaveLength(1);
});

test('a run that cannot start does not fail the write', async () => {
  const log = { info() {}, error: vi.fn() };
  const { ok } = testApi({ log, workflows: { startTraining: () => Promise.reject(new Error('down')) } });
  await ok('POST', 'annotations', mice);
  expect((await ok('GET', 'annotations?lang=hu')).items).toHaveLength(6);
  expect(log.error).toHaveBeenCalledOnce();
});

test.each([
  ['kwic', 'senses', 'a.tsv', mice],
  ['cupt', 'lvcs', 'a.cupt.gz', { lang: 'en', lvcs: [WALK, { text: 'No.', lvcs: [] }, { text: 'Yes!', lvcs: [] }] }],
])('the pages of a %s export join into a file that imports alike', async (format, kind, name, body) => {
  const [from, to] = [testApi(), testApi()];
  await from.ok('POST', 'annotations', body);
  const pages = await from.pages(`annotations/export?lang=${body.lang}&format=${format}&limit=2`);
  const file = Buffer.from(pages.map(({ text }) => text).join(''));
  const imported = await importAnnotationFile(to.store, body.lang, name, name.endsWith('.gz') ? gzipSync(file) : file);
  expect(imported).toMatchObject({ kind, added: body[kind].length, notes: [] });
  const list = `annotations?lang=${body.lang}&kind=${kind}`;
  expect(await to.ok('GET', list)).toEqual(await from.ok('GET', list));
});

test('a page of long lines ends early', async () => {
  const { ok, pages } = testApi();
  for (let n = 0; n < 48; n += 8) {
    const senses = Array.from({ length: 8 }, (_, at) => ({ ...mouse(n + at), right: '"'.repeat(49_000) }));
    await ok('POST', 'annotations', { lang: 'hu', senses });
  }
  expect((await pages('annotations?lang=hu')).map(({ items }) => items.length)).toEqual([15, 15, 15, 3]);
});

test.each([
  [{}, 400, /either/],
  [{ senses: [mouse(1)], lvcs: [WALK] }, 400, /either/],
  [{ senses: [mouse(1), { ...mouse(2), pos: 'főnév' }] }, 400, /senses\.1.*part of speech/],
  [{ senses: [mouse(1), lineOf('kar', 'mine', 'A [kar] fáj.')] }, 400, /PATCH \/v1\/lemmas/],
  [{ senses: Array(1001).fill(mouse(1)) }, 413, /limit is 1000/],
  [{ lvcs: [WALK, { ...WALK, lvcs: [{ spans: [[5, 8]] }] }] }, 400, /lvcs\.1: \[5, 8\]/],
  [{ lvcs: [{ text: ' ', lvcs: [] }] }, 400, /no word/],
  [{ lvcs: [{ text: 'a '.repeat(501), lvcs: [] }] }, 413, /500 tokens/],
])('a faulty write stores nothing: %#', async (body, status, detail) => {
  const { call, ok } = testApi();
  expect(await call('POST', 'annotations', { lang: 'hu', ...body })).toMatchObject(problem(status, detail));
  for (const kind of ['senses', 'lvcs'])
    expect(await ok('GET', `annotations?lang=hu&kind=${kind}`)).toEqual({ items: [] });
});

test('a wrong id or cursor', async () => {
  const { call } = testApi();
  expect(await call('GET', 'annotations/nothing')).toMatchObject(problem(404, /no annotation/));
  expect(await call('GET', 'annotations?lang=hu&after=lvcs-en-1')).toMatchObject(problem(400, /another listing/));
});
