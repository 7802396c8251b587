import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { explain, listLemmas, tag, trainSenses } from '../../lib/index.ts';
import { announceChange } from '../../lib/service/models/revision.ts';
import { senseRecords } from '../../lib/service/senses/sense-records.ts';
import { openStore } from '../../lib/storage/embedded.ts';
import { keyPart } from '../../lib/storage/keys.ts';
import { scratchFolder } from '../cli/lexema.ts';
import { ANIMAL, DEVICE, lineOf, MOUSE_LINES } from './mouse-lines.ts';

let store: string;
beforeEach(() => {
  store = join(scratchFolder(), 'store');
});

const train = (lines, options = {}) => trainSenses(lines, { lang: 'hu', store, ...options });
const idsOf = async (lemma: string) => (await explain(lemma, { lang: 'hu', store }))[0].senses.map(({ id }) => id);
const records = () => senseRecords(openStore(store), 'hu');

async function senseIn(text: string, options = {}) {
  const { sentences } = await tag(text, { lang: 'hu', store, ...options });
  return sentences.flatMap(({ tokens }) => tokens).find(({ sense }) => sense)?.sense;
}

const ARM = 'Eltörte a karját.';
const LEVER = lineOf('kar', 'kar_daru', 'A toronydaru [karja] betonelemeket emelt az építkezésen.');
const ARM_LINE = lineOf('kar', 'kar_végtag', 'Az orvos begipszelte a fiú [karját].');

test('a running process sees a new model at once, and only in its store', async () => {
  expect(await senseIn(ANIMAL)).toBeUndefined();
  await train(MOUSE_LINES, { inventory: [{ lemma: 'egér', sense: 'állat', gloss: 'rodent' }] });
  expect(await senseIn(ANIMAL)).toMatchObject({ id: 'állat', gloss: 'rodent' });
  expect((await senseIn(DEVICE)).id).toBe('eszköz');
  expect(await senseIn(DEVICE, { minProbability: 1 })).toBeUndefined();
  expect(await senseIn(DEVICE, { store: null })).toBeUndefined();
  expect((await senseIn(ARM)).id).toBe('kar_végtag');
  expect(await listLemmas({ lang: 'hu', store })).toContainEqual({
    lemma: 'egér',
    pos: ['NOUN'],
    origin: 'trained',
    lines: 6,
  });
});

test('importing again changes nothing, however the lines are spaced, cased or ordered', async () => {
  const [first] = (await train(MOUSE_LINES)).lemmas;
  const retyped = MOUSE_LINES.map((line) => ({
    ...line,
    lemma: 'Egér',
    pos: 'noun',
    sense: ` ${line.sense.toUpperCase()}`,
    left: line.left.trim(),
  }));
  const [second] = (await train(retyped.reverse())).lemmas;
  expect(second).toMatchObject({ added: 0, corrected: 0, unchanged: 6, retrained: false, model: first.model });
  expect(await records().history.all()).toHaveLength(1);
});

test('a corrected label replaces the old one, and a slip leaves the inventory', async () => {
  const { notes } = await train([...MOUSE_LINES.slice(1), { ...MOUSE_LINES[0], sense: 'álat' }]);
  expect(notes.join()).toContain('"álat" (1 line)');
  expect((await train([MOUSE_LINES[0]])).lemmas[0]).toMatchObject({ corrected: 1, lines: 6 });
  expect((await idsOf('egér')).sort()).toEqual(['eszköz', 'állat']);
  expect(await records().history.all()).toHaveLength(2);
});

test('a corrected part of speech takes the line from the old model', async () => {
  await train([{ ...MOUSE_LINES[0], pos: 'VERB' }]);
  await train([{ ...MOUSE_LINES[0], pos: 'NOUN' }]);
  expect((await explain('egér', { lang: 'hu', store })).map(({ pos }) => pos)).toEqual([['NOUN']]);
});

test('lines on a bundled lemma add to it', async () => {
  const { notes } = await train([LEVER, ARM_LINE]);
  expect(notes.join()).toContain('new sense "kar_daru"');
  expect((await senseIn(LEVER.left + LEVER.keyword + LEVER.right)).id).toBe('kar_daru');
  expect((await senseIn(ARM)).id).toBe('kar_végtag');
  expect((await senseIn('Az egyetem jogi kara döntött.')).id).toBe('kar_testület');
});

test('a foreign inventory stops the whole import, and from scratch replaces ours for good', async () => {
  const own = [LEVER, { ...ARM_LINE, sense: 'arm' }];
  await expect(train([...MOUSE_LINES, ...own])).rejects.toThrow(/kar_végtag.*--from-scratch/);
  expect(existsSync(store)).toBe(false);
  await train([lineOf('kar', 'kar_testület', 'A jogi [kar] ülésezett.')]);
  expect((await train(own, { fromScratch: true })).lemmas[0]).toMatchObject({ lines: 2, setAside: 1 });
  await train([lineOf('kar', 'arm', 'Fáj a [karom].')]);
  expect(await idsOf('kar')).toEqual(['arm', 'kar_daru']);
});

test.each([
  ['one sense', MOUSE_LINES.slice(0, 3), 'only one sense', 3],
  ['a single example', MOUSE_LINES.slice(0, 1), 'a single example', 1],
  ['a conflict', [{ ...MOUSE_LINES[0], sense: 'eszköz' }, ...MOUSE_LINES], 'conflicting labels', 6],
  ['a stray keyword', [lineOf('egér', 'eszköz', 'Itt az [asztal].'), ...MOUSE_LINES], 'line 1: "asztal"', 6],
  ['no label', [lineOf('egér', '', 'Itt az [egér].'), ...MOUSE_LINES], '1 line with no sense', 6],
])('%s gets a model and a word', async (_, lines, word, kept) => {
  const { notes, lemmas } = await train(lines);
  expect([notes.join(), lemmas[0].lines]).toEqual([expect.stringContaining(word), kept]);
  expect((await senseIn(ANIMAL)).id).toBe('állat');
});

test.each([
  [[], 'No line has a sense'],
  [[{ lemma: 'egér', sense: 'a' }], 'line 1: left'],
  [[lineOf('hajt', 'a', 'A tervet [hajtja] végre.')], 'not a form of the lemma'],
  [[lineOf('egér', 'a', `${'szó '.repeat(20_000)}[egér]`)], 'over 50000 characters'],
  [Array.from({ length: 201 }, (_, n) => lineOf('egér', `s${n}`, `${n} [egér]`)), 'over 200 senses'],
  [[lineOf('kar/karom', 'kar', 'Fáj a [karom].')], 'would take words from'],
  [[lineOf('tör/törik', 'x', 'Az ágak [törnek].')], 'sense_lemma'],
])('bad lines store nothing (%#)', async (lines, message) => {
  await expect(train(lines)).rejects.toThrow(message);
  expect(existsSync(store)).toBe(false);
});

test('a member files its line under the set, and a sense finds its member', async () => {
  const line = lineOf('bánik', 'bánik', 'Rosszul [bánnak] a kutyával.');
  await train([line]);
  const { lemmas } = await train([
    { ...line, lemma: 'bán/bánik' },
    lineOf('bán/bánik', 'bánik_szerszám', 'Ügyesen [bánnak] a fűrésszel.'),
  ]);
  expect(lemmas).toMatchObject([{ lemma: 'bán/bánik', added: 1, unchanged: 1 }]);
  const [{ senses }] = await explain('bán', { lang: 'hu', store });
  expect(senses.at(-1)).toMatchObject({ id: 'bánik_szerszám', lemma: 'bánik' });
});

test('a homograph is added to or replaced like any lemma', async () => {
  const en = { lang: 'en' };
  await train([lineOf('bass', 'bass_fish', 'We grilled two [basses] for dinner.')], en);
  expect((await senseIn('The bass guitar was loud.', en)).id).toBe('bass_music');
  expect((await senseIn('They grilled the basses.', en)).id).toBe('bass_fish');
  const own = [lineOf('bass', 'low', 'He plays the [bass].')];
  await train(own, { ...en, fromScratch: true });
  expect((await senseIn('The basses sang.', en)).id).toBe('low');
  expect((await train(own, { ...en, fromScratch: true })).lemmas[0].retrained).toBe(false);
});

test('overlapping imports lose no line', async () => {
  await Promise.all([train(MOUSE_LINES.slice(0, 3)), train(MOUSE_LINES.slice(3))]);
  expect(await records().live.all()).toMatchObject([{ lines: 6 }]);
});

test.each(['features', 'tagger', 'vectors', 'bundled'])(
  'a model built on other %s is retrained first',
  async (part) => {
    await train([...MOUSE_LINES, ARM_LINE]);
    const { live } = records();
    const key = keyPart('egér NOUN');
    const { value } = await live.get(key);
    const { artifact } = (await live.get(keyPart('kar NOUN'))).value;
    await live.update(key, () => ({ ...value, artifact, builtOn: { ...value.builtOn, [part]: 'older' } }));
    await announceChange(openStore(store), 'hu');
    expect((await senseIn(DEVICE)).id).toBe('eszköz');
    expect((await live.get(key)).value).toMatchObject({ artifact: value.artifact, builtOn: value.builtOn });
  },
);

test('a lost model file is made again from the annotations', async () => {
  await train(MOUSE_LINES.slice(1));
  rmSync(join(store, 'blobs'), { recursive: true });
  expect((await senseIn(DEVICE)).id).toBe('eszköz');
});

test('an unknown lemma is explained', async () => {
  await expect(explain('karját', { lang: 'hu', store })).rejects.toThrow('There is one for kar NOUN');
});
