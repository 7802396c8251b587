import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import {
  getLists,
  resetList,
  resetModel,
  setList,
  tag,
  tagSentences,
  trainGrammar,
  trainLvcs,
} from '../../lib/index.ts';
import { lvcSlot } from '../../lib/service/lvcs/slot.ts';
import { announceChange } from '../../lib/service/models/revision.ts';
import { openStore } from '../../lib/storage/embedded.ts';
import { scratchFolder } from '../cli/lexema.ts';
import { clause, GERMAN, NAMES, sentencesOf, ZORBLE } from './own-sentences.ts';

let store: string;
beforeEach(() => {
  store = join(scratchFolder(), 'store');
});

const train = async (sentences: string[], options = {}) =>
  trainLvcs(await sentencesOf(sentences), { lang: 'en', store, ...options });
const formsIn = ({ sentences }) => sentences.flatMap(({ lvcs }) => lvcs.map(({ lemma }) => lemma));
const found = async (options = {}) =>
  formsIn(await tag('Sarah painted a zorble. She made a decision.', { lang: 'en', store, ...options }));
const live = async () => (await lvcSlot(openStore(store), 'en').live.get('model')).value;
const BOTH = ['paint a zorble', 'make a decision'];

test('a model adds to the bundled one, is used at once, and can be given up', async () => {
  expect(await found()).toEqual(['make a decision']);
  expect(await train(ZORBLE)).toMatchObject({ added: 20, retrained: true, extendsBundled: true });
  expect(await found()).toEqual(BOTH);
  expect(await found({ store: null })).toEqual(['make a decision']);
  expect(await resetModel('lvc', { lang: 'en', store })).toBe(true);
  expect(await found()).toEqual(['make a decision']);
});

test('importing again changes nothing, a correction replaces, and _ is no annotation', async () => {
  await train(ZORBLE);
  const marked = (lvc: boolean | undefined) => NAMES.map((name) => clause(`${name} painted/paint a zorble`, lvc));
  const again = await train([...ZORBLE.toReversed(), ...marked(undefined)]);
  expect(again).toMatchObject({
    added: 0,
    unchanged: 20,
    retrained: false,
    notes: [expect.stringMatching(/10 sentences/)],
  });
  expect(await train(marked(false))).toMatchObject({ added: 0, corrected: 10, sentences: 20, retrained: true });
  expect(await found()).toEqual(['make a decision']);
});

test('from scratch learns from its own sentences alone, and loses no others', async () => {
  await train([clause('Anna made/make a decision', true)], { method: 'dictionary' });
  expect(await train(ZORBLE, { fromScratch: true })).toMatchObject({ sentences: 20, method: 'dictionary' });
  expect(await found()).toEqual(['paint a zorble']);
  await expect(found({ lvcMethod: 'crf' })).rejects.toThrow(/--method crf/);
  await resetModel('lvc', { lang: 'en', store });
  expect(await train(ZORBLE)).toMatchObject({ sentences: 21, extendsBundled: true });
});

test('later imports add to a model from scratch, until the next fresh start', async () => {
  const fresh = () => train(ZORBLE, { fromScratch: true, method: 'dictionary' });
  await fresh();
  expect(await fresh()).toMatchObject({ retrained: false });
  expect(await train([clause('Anna took/take a walk', true)])).toMatchObject({ sentences: 21, extendsBundled: false });
  expect(await found()).toEqual(['paint a zorble']);
  expect(await fresh()).toMatchObject({ sentences: 20 });
});

test('overlapping imports lose no sentence', async () => {
  await Promise.all([train(ZORBLE.slice(0, 10)), train(ZORBLE.slice(10))]);
  expect((await live()).sentences).toBe(20);
});

test('a model is retrained after an upgrade, a lost file or a new grammar', async () => {
  await train(ZORBLE);
  const { builtOn } = await live();
  await lvcSlot(openStore(store), 'en').live.update('model', (old) => ({
    ...old,
    builtOn: { ...builtOn, bundled: 'older' },
  }));
  await announceChange(openStore(store), 'en');
  expect(await found()).toEqual(BOTH);
  expect((await live()).builtOn).toEqual(builtOn);

  rmSync(join(store, 'blobs'), { recursive: true });
  expect(await train(ZORBLE)).toMatchObject({ retrained: true });

  await trainGrammar(await sentencesOf(ZORBLE), { lang: 'en', store });
  const { models } = await tag('Hello.', { lang: 'en', store });
  expect(models.parser).not.toBe(builtOn.parser);
  expect((await live()).builtOn.parser).toBe(models.parser);
});

test.each(['classifier', 'crf', 'dictionary'])('%s learns a language that is not bundled', async (method) => {
  await train(GERMAN, { lang: 'de', method });
  const unseen = await sentencesOf([
    clause('Karl trifft/treffen die/der Entscheidung', undefined),
    clause('Karl trifft/treffen die/der Freundin', undefined),
  ]);
  const { sentences } = await tagSentences(unseen, { lang: 'de', store });
  expect(sentences.map(({ lvcs }) => lvcs.map(({ tokens }) => tokens))).toEqual([[[1, 3]], []]);
  expect(unseen[0].lvcs).toBeUndefined();
});

test.each([
  [[clause('Anna painted a fence', undefined)], {}, /No sentence is annotated/],
  [[clause('Anna painted a fence', false)], { fromScratch: true }, /hold no LVC/],
  [ZORBLE, { method: 'magic' }, /Unknown LVC method/],
  [ZORBLE, { lang: '../en' }, /Unknown language/],
  [[clause('Anna hält eine Rede', true, 'OA')], { lang: 'de' }, /lacks UD heads/],
])('a fault stores nothing: %#', async (sentences, options, message) => {
  await expect(train(sentences, options)).rejects.toThrow(message);
  expect(existsSync(store)).toBe(false);
});

test("a store's list takes the place of the bundled one until it is reset", async () => {
  const options = { lang: 'en', store };
  expect(await found({ lvcMethod: 'verb' })).toEqual(['make a decision']);
  await setList('light-verbs', [' paint ', 'paint', ''], options);
  expect((await getLists(options))[0]).toEqual({ name: 'light-verbs', origin: 'store', entries: ['paint'] });
  expect(await found({ lvcMethod: 'verb' })).toEqual(['paint a zorble']);
  await expect(setList('light-verbs', ['make, take'], options)).rejects.toThrow(/more than one entry/);
  expect(await resetList('light-verbs', options)).toBe(true);
  expect(await found({ lvcMethod: 'verb' })).toEqual(['make a decision']);
});

test.each(['hu', 'en'])('every bundled list of %s can be set as it is', async (lang) => {
  for (const { name, entries } of await getLists({ lang, store })) {
    if (entries.length > 0)
      expect((await setList(name, entries, { lang, store })).entries).toEqual([...new Set(entries)]);
  }
});
