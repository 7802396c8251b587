import { expect, test } from 'vitest';
import { getLists, setList, tag, trainSenses } from '../../lib/index.ts';
import { saveSentences } from '../../lib/service/models/import-sentences.ts';
import { sentenceSlot } from '../../lib/service/models/sentence-records.ts';
import { readTrainingData } from '../../lib/service/senses/refresh-model.ts';
import { senseRecords } from '../../lib/service/senses/sense-records.ts';
import { copyStore } from '../../lib/service/transfer/copy-store.ts';
import { openStore } from '../../lib/storage/embedded.ts';
import { lexema, scratchFolder } from '../cli/lexema.ts';
import { DEVICE, lineOf, MOUSE_LINES } from './mouse-lines.ts';

const NICKNAME = lineOf('egér', 'becenév', 'Szia, kis [egér], hogy aludtál?');
const answer = (store) => tag(DEVICE, { lang: 'hu', store });

async function trained(lines) {
  const store = openStore(scratchFolder());
  await trainSenses(lines, { lang: 'hu', store });
  return store;
}

async function labels(store) {
  const [{ entry }] = await senseRecords(store, 'hu').definitions.all();
  return (await readTrainingData(store, 'hu', entry.name)).lines.map(({ sense }) => sense).sort();
}

test('the command copies annotations, lists and models, and again changes nothing', async () => {
  const [from, to] = [scratchFolder(), scratchFolder()];
  await trainSenses(MOUSE_LINES, { lang: 'hu', store: from });
  await setList('light-verbs', ['take'], { lang: 'en', store: from });
  expect(lexema(['copy', from, to]).stdout).toContain('hu annotations: 6 added');
  expect(await answer(to)).toEqual(await answer(from));
  expect(await getLists({ lang: 'en', store: to })).toEqual(await getLists({ lang: 'en', store: from }));
  expect(lexema(['copy', from, to]).stdout).toMatch(/^(.*: \d unchanged\n){4}$/);
  expect(lexema(['copy', `${from}/mistyped`, to]).stderr).toContain('nothing to copy');
});

test('both sides keep their lines, and a disputed label changes only on request', async () => {
  const from = await trained([{ ...MOUSE_LINES[0], sense: 'eszköz' }, MOUSE_LINES[1], NICKNAME]);
  const to = await trained(MOUSE_LINES);
  const [report] = await copyStore(from, to);
  expect(report.annotations).toEqual({ added: 1, replaced: 0, kept: 1, unchanged: 1 });
  expect(report.models.kept).toBe(1);
  expect((await labels(to)).join()).toBe('becenév,eszköz,eszköz,eszköz,állat,állat,állat');
  await copyStore(from, to, { overwrite: true });
  expect((await labels(to)).join()).toBe('becenév,eszköz,eszköz,eszköz,eszköz,állat,állat');
  expect(await labels(from)).toHaveLength(3);
});

test('a better informed model replaces the live one, but does not undo a rollback', async () => {
  const [from, to] = [await trained([...MOUSE_LINES, NICKNAME]), await trained(MOUSE_LINES)];
  const { live } = senseRecords(to, 'hu');
  const [[key, earlier]] = await live.entries();
  expect((await copyStore(to, from))[0].models.kept).toBe(1);
  expect((await copyStore(from, to))[0].models.replaced).toBe(1);
  expect(await answer(to)).toEqual(await answer(from));
  await live.update(key, () => earlier);
  await copyStore(from, to);
  expect(await live.all()).toEqual([earlier]);
});

test.each([
  ['a', null],
  [null, 'b'],
  ['a', 'b'],
])('sentences of both sides are learnt from, with the marks %s and %s', async (...marks) => {
  const [from, to] = marks.map(() => sentenceSlot(openStore(scratchFolder()), 'lvc', 'en'));
  for (const [at, slot] of [from, to].entries()) {
    await saveSentences(slot, new Map([[`s${at}`, { text: `${at}`, tokens: [] }]]), marks[at]);
    await slot.definitions.put(slot.key, { onlyImport: marks[at] }, undefined);
  }
  await copyStore(from.store, to.store, { overwrite: true });
  expect((await to.readData()).sentences).toHaveLength(2);
});

test.each(['s3://bucket', 'aws:/stack', 'aws://'])('%s is not taken for a folder', async (address) => {
  await expect(copyStore(scratchFolder(), address)).rejects.toThrow('names no store');
});
