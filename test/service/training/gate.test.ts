import { expect, test } from 'vitest';
import { resetModel, tag } from '../../../lib/index.ts';
import { addLvcSentences } from '../../../lib/service/lvcs/annotations.ts';
import { rollBack } from '../../../lib/service/training/rollback.ts';
import { listVersions } from '../../../lib/service/training/versions.ts';
import { lineOf } from '../mouse-lines.ts';
import { clause, NAMES, sentencesOf, ZORBLE } from '../own-sentences.ts';
import { annotate, MOUSE, newStore, outcomesOf, run, senseIn, writtenLines } from './fixtures.ts';

const flip = (sense: string) => (sense === 'mouse_animal' ? 'mouse_device' : 'mouse_animal');
const kettles = (sense: string, words: string, people = NAMES) =>
  people.flatMap((name) =>
    ['today', 'again'].map((when) => lineOf('kettle', sense, `${name} ${words} ${when}.`, 'NOUN')),
  );
const POT = 'boiled water for tea in the [kettle]';
const HOLLOW = 'mapped the glacier and its rocky [kettle]';

test('one correction goes live', async () => {
  const store = newStore();
  expect(await senseIn(store, MOUSE)).toBe('mouse_animal');
  await annotate(store, [MOUSE]);
  expect(await run(store)).toMatchObject({ status: 'succeeded', outcomes: { promoted: 1 } });
  expect(await senseIn(store, MOUSE)).toBe('mouse_device');
  expect((await run(store)).planned).toBe(0);
});

test('a model that fails the probes is rejected, is not retried until something changes, and can be forced', async () => {
  const store = newStore();
  await annotate(store, writtenLines('mouse', flip));
  const { status, models } = await run(store);
  expect(status).toBe('succeeded');
  expect(models).toMatchObject([{ outcome: 'rejected', reason: expect.stringContaining('probes regress') }]);
  expect(await senseIn(store, MOUSE)).toBe('mouse_animal');
  expect((await run(store)).planned).toBe(0);
  await annotate(store, [MOUSE]);
  expect((await run(store)).planned).toBe(1);
  await rollBack(store, { lang: 'en', model: 'mouse', version: models[0].version });
  expect(await senseIn(store, MOUSE)).toBe('mouse_device');
});

test('with enough old lines, cross-validation rejects bad new ones and passes them once corrected', async () => {
  const store = newStore();
  await annotate(store, [...kettles('pot', POT), ...kettles('hollow', HOLLOW)]);
  expect((await run(store)).models[0].reason).toContain('no probe applies');
  const strangers = NAMES.flatMap((name) => [`Old ${name}`, `Young ${name}`]);
  await annotate(store, [...kettles('hollow', POT, strangers), ...kettles('pot', HOLLOW, strangers)]);
  expect((await run(store)).models).toMatchObject([
    { outcome: 'rejected', reason: expect.stringMatching(/40 earlier annotations.*100.0 without: clearly worse/) },
  ]);
  await annotate(store, [...kettles('pot', POT, strangers), ...kettles('hollow', HOLLOW, strangers)]);
  expect(outcomesOf(await run(store))).toEqual({ 'kettle NOUN': 'promoted' });

  const { items } = await listVersions(store, 'en', 'kettle', { limit: 10 });
  expect(items.map(({ live, gate }) => [live, gate?.promote])).toEqual([
    [true, true],
    [false, false],
    [false, true],
  ]);
  expect(items[0].report).toMatchObject({ tested: 120, score: 100, confusion: [{ lines: 60 }, { lines: 60 }] });
  expect(items[0].report?.baseline.score).toBeLessThanOrEqual(50);
  expect(items[0].report?.learningCurve.map(({ annotations }) => annotations)).toEqual([24, 48, 96]);
});

test('an LVC model goes live with a report, and stays off once it is given up', async () => {
  const store = newStore();
  await addLvcSentences(store, 'en', await sentencesOf(ZORBLE));
  expect((await run(store)).models).toMatchObject([
    { outcome: 'promoted', reason: expect.stringContaining('Of 10 probes it gets 10 right') },
  ]);
  expect((await tag('Sarah painted a zorble.', { lang: 'en', store })).sentences[0].lvcs).toHaveLength(1);
  expect((await listVersions(store, 'en', 'lvc', { limit: 1 })).items[0].report).toMatchObject({
    metric: 'f1',
    tested: 20,
  });
  await resetModel('lvc', { lang: 'en', store });
  expect((await run(store)).planned).toBe(0);
});

test('an LVC model that unlearns common constructions is rejected', async () => {
  const store = newStore();
  const pairs = ['made/make a decision', 'took/take a walk', 'gave/give a speech', 'made/make a mistake'];
  const unmarked = NAMES.flatMap((name) => pairs.map((pair) => clause(`${name} ${pair}`, false)));
  await addLvcSentences(store, 'en', await sentencesOf(unmarked));
  expect(outcomesOf(await run(store))).toEqual({ lvc: 'rejected' });
});
