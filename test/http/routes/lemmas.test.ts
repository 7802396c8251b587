import { expect, test } from 'vitest';
import { ANIMAL, lineOf, MOUSE_LINES } from '../../service/mouse-lines.ts';
import { problem, testApi } from './api.ts';

const MOUSE = {
  lang: 'hu',
  lemma: 'egér',
  pos: 'NOUN',
  senses: [{ id: 'állat', gloss: 'rágcsáló' }, { id: 'eszköz' }],
};
const ARM = 'Eltört a karja.';
const idsOf = (items) => items.map(({ id }) => id);

test('lemmas are paged, searched, and found by a member of their set', async () => {
  const { ok, pages } = testApi();
  const all = await pages('lemmas?lang=en&limit=50');
  expect(new Set(all.flatMap(({ items }) => idsOf(items))).size).toBe(all[0].total);
  const { items } = await ok('GET', 'lemmas?lang=hu&lemma=bánik');
  expect(items[0]).toMatchObject({ lemma: 'bán/bánik', origin: 'bundled' });
  expect((await ok('GET', 'lemmas?lang=hu&search=BANI')).items).toEqual(items);
  expect((await ok('GET', `lemmas/${items[0].id}`)).model).toEqual({ version: 'bundled', lines: 0 });
});

test('a new lemma gains a model and evidence from its lines', async () => {
  const { call, ok, train, senseIn } = testApi();
  const { status, body } = await call('POST', 'lemmas', MOUSE);
  expect([status, body.model, body.origin]).toEqual([201, null, 'own']);
  expect(await call('POST', 'lemmas', MOUSE)).toEqual({ status: 200, body });
  expect(await call('POST', 'lemmas', { ...MOUSE, senses: [] })).toMatchObject(problem(409, new RegExp(body.id)));
  expect(await ok('GET', `lemmas/${body.id}/evidence`)).toEqual({ senses: [] });
  await ok('POST', 'annotations', { lang: 'hu', senses: MOUSE_LINES });
  await train();
  expect(await senseIn(ANIMAL)).toMatchObject({ id: 'állat', gloss: 'rágcsáló' });
  const { senses } = await ok('GET', `lemmas/${body.id}/evidence?count=2`);
  expect(senses.map(({ evidence }) => evidence.length)).toEqual([2, 2]);
  const edited = await ok('PATCH', `lemmas/${body.id}`, { removeSenses: ['Eszköz'] });
  expect([idsOf(edited.senses), edited.model.lines]).toEqual([['állat'], 6]);
});

test('the gloss of a bundled sense changes with no annotation, and nothing else does', async () => {
  const { ok, train, senseIn } = testApi();
  const before = await senseIn(ARM);
  const [{ id }] = (await ok('GET', 'lemmas?lang=hu&lemma=kar&pos=NOUN')).items;
  for (const gloss of ['mine', 'mine too', before.gloss]) {
    await ok('PATCH', `lemmas/${id}`, { senses: [{ id: before.id, gloss }] });
    await train();
    expect(await senseIn(ARM)).toEqual({ ...before, gloss });
  }
  expect((await ok('GET', `lemmas/${id}`)).model.version).toBe('bundled');
});

test('bundled senses are added to, replaced and brought back', async () => {
  const { call, ok, train, senseIn } = testApi();
  const [{ id }] = (await ok('GET', 'lemmas?lang=hu&lemma=kar&pos=NOUN')).items;
  const bundled = idsOf((await ok('GET', `lemmas/${id}`)).senses);
  const edit = async (body) => idsOf((await ok('PATCH', `lemmas/${id}`, body)).senses);
  expect(await call('POST', 'lemmas', { ...MOUSE, lemma: 'kar' })).toMatchObject(problem(409, /kar NOUN/));
  expect(await call('PATCH', `lemmas/${id}`, { removeSenses: bundled })).toMatchObject(problem(400, /replaceBundled/));
  expect(await edit({ senses: [{ id: 'mine' }] })).toEqual([...bundled, 'mine']);
  await ok('POST', 'annotations', { lang: 'hu', senses: [lineOf('kar', 'mine', 'Eltört a [karja].')] });
  expect(await edit({ replaceBundled: true })).toEqual(['mine']);
  await train();
  expect(await senseIn(ARM)).toMatchObject({ id: 'mine', alternatives: [] });
  expect(await edit({ replaceBundled: false })).toEqual([...bundled, 'mine']);
});

test('a sense of a set must say whose it is', async () => {
  const { call } = testApi();
  expect(await call('POST', 'lemmas', { ...MOUSE, lemma: 'egér/eger' })).toMatchObject(problem(400, /Which of/));
  expect(await call('GET', 'lemmas/hu-nothing')).toMatchObject(problem(404, /no lemma/));
});
