import { expect, test } from 'vitest';
import { ANIMAL, DEVICE } from '../../service/mouse-lines.ts';
import { problem, testApi } from './api.ts';

const ARMS = ['Eltört a bal karja.', 'A kar ott volt.', 'A jogi kar dékánja beszélt.'];

test('a batch is tagged as its texts are, within the limits of one', async () => {
  const { ok, call } = testApi();
  const texts = [...ARMS, ''];
  const each = await Promise.all(texts.map((text) => ok('POST', 'tag', { lang: 'hu', text })));
  expect(await ok('POST', 'tag/batch', { lang: 'hu', texts })).toEqual({ results: each });
  const long = Array(2).fill('ár '.repeat(5001));
  expect(await call('POST', 'tag/batch', { lang: 'hu', texts: long })).toMatchObject(problem(413, /10002 tokens/));
});

test.each([
  { text: ARMS.join('\n'), lines: 'document' },
  { table: 'left;keyword;right\nEltört a bal;karja;.\nA;kar;ott volt.\nA jogi;kar;dékánja beszélt.\n' },
  { rows: ARMS.map((text) => text.split(/(kar\w*)/)).map(([left, keyword, right]) => ({ left, keyword, right })) },
])('a concordance gives the most doubtful first, and passes over labelled lines: %#', async (input) => {
  const { ok } = testApi();
  const request = { lang: 'hu', lemma: 'kar', ...input };
  const { rows, occurrences } = await ok('POST', 'concordances', request);
  expect(occurrences).toBe(3);
  expect(rows[0]).toMatchObject({ left: 'A ', keyword: 'kar', right: ' ott volt.' });
  expect(rows[0].sense).toBeUndefined();
  expect(rows[0].probability).toBeLessThan(rows[2].probability);
  await ok('POST', 'annotations', { lang: 'hu', senses: [{ ...rows[0], sense: rows[0].predicted_sense }] });
  expect((await ok('POST', 'concordances', request)).rows).toEqual(rows.slice(1));
});

test('a lemma with no model has lines without predictions', async () => {
  const { ok } = testApi();
  const { rows } = await ok('POST', 'concordances', { lang: 'hu', lemma: 'egér', text: `${ANIMAL} ${DEVICE}` });
  expect(rows.map(({ keyword }) => keyword).sort()).toEqual(['egeret', 'egérrel']);
  expect(rows[0].predicted_sense).toBeUndefined();
});

test.each([
  [{ lemma: 'kar' }, 400, /one of/],
  [{ text: 'kar' }, 400, /lemma/],
  [{ lemma: 'kar', text: 'a'.repeat(300_001) }, 413, /300000/],
  [{ lemma: 'kar', table: `left\tkeyword\tright\n${'a\tkar\tb\n'.repeat(5001)}` }, 413, /5001 rows/],
])('a faulty concordance request: %#', async (request, status, detail) => {
  expect(await testApi().call('POST', 'concordances', { lang: 'hu', ...request })).toMatchObject(
    problem(status, detail),
  );
});

test('the LVC types of a text', async () => {
  const text = 'She made a decision. They made decisions too. He took a walk.';
  const { types, total } = await testApi().ok('POST', 'lexicon', { lang: 'en', text });
  expect([total, types.map(({ frequency }) => frequency)]).toEqual([2, [2, 1]]);
});

test('a list is replaced, paged and reset', async () => {
  const { ok, call, pages } = testApi();
  const before = await ok('GET', 'lists?lang=en');
  const entries = ['make', 'take', 'give'];
  expect(await ok('PUT', 'lists/light-verbs', { lang: 'en', entries })).toMatchObject({ origin: 'store', total: 3 });
  expect((await pages('lists/light-verbs?lang=en&limit=2')).map((page) => page.entries)).toEqual([
    ['make', 'take'],
    ['give'],
  ]);
  await ok('DELETE', 'lists/light-verbs?lang=en');
  expect(await ok('GET', 'lists?lang=en')).toEqual(before);
  expect(await call('GET', 'lists/verbs?lang=en')).toMatchObject(problem(400, /light-verbs/));
});
