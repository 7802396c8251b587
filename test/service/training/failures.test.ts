import { expect, test, vi } from 'vitest';
import { trainGrammar } from '../../../lib/index.ts';
import { announceChange } from '../../../lib/service/models/revision.ts';
import { senseRecords } from '../../../lib/service/senses/sense-records.ts';
import { rollBack } from '../../../lib/service/training/rollback.ts';
import { runInOrder } from '../../../lib/service/training/run-in-order.ts';
import { getRun } from '../../../lib/service/training/run-views.ts';
import { annotationsLanded } from '../../../lib/service/training/runs.ts';
import { planRun, publishRun, trainItem } from '../../../lib/service/training/steps.ts';
import { listVersions } from '../../../lib/service/training/versions.ts';
import { localWorkflows } from '../../../lib/service/training/workflows.ts';
import { grammarSlot } from '../../../lib/service/treebank/stored-grammar.ts';
import { keyPart } from '../../../lib/storage/keys.ts';
import type { Store } from '../../../lib/storage/store.ts';
import { sentencesOf, ZORBLE } from '../own-sentences.ts';
import { annotate, BANK, intercepted, MOUSE, MOUSE_2, newRef, newStore, outcomesOf, run, senseIn } from './fixtures.ts';

const KEY = keyPart('mouse NOUN');

async function annotated(...lines: (typeof MOUSE)[]) {
  const store = newStore();
  await annotate(store, lines);
  return store;
}

async function upToPublish(store: Store) {
  const ref = newRef();
  for (const item of (await planRun(store, ref)).items) await trainItem(store, item);
  return ref;
}

async function upgrade(store: Store) {
  await senseRecords(store, 'en').live.update(KEY, (live) => ({
    ...live,
    builtOn: { ...live.builtOn, tagger: 'old' },
  }));
  await announceChange(store, 'en');
}

test('a crash at any write leaves a whole model live, and the next run completes the work', async () => {
  let crashes = 0;
  for (let crashed = true; crashed; crashes++) {
    const store = await annotated(MOUSE);
    let writes = 0;
    const dying = intercepted(store, () => writes++ >= crashes && Promise.reject(new Error('killed')));
    await runInOrder(dying, newRef()).catch(() => {});
    crashed = writes > crashes;
    expect(['mouse_animal', 'mouse_device']).toContain(await senseIn({ ...store }, MOUSE));
    expect((await run(store)).status).toBe('succeeded');
    expect(await senseIn({ ...store }, MOUSE)).toBe('mouse_device');
  }
  expect(crashes).toBeGreaterThan(10);
});

test("one lemma's failure does not stop another, and is retried", async () => {
  const store = await annotated(MOUSE, BANK);
  const failing = intercepted(store, (place, value) => {
    if (place.endsWith('history') && JSON.stringify(value).includes('bank')) throw new Error('no room');
  });
  const failed = await run(failing);
  expect(failed).toMatchObject({ status: 'failed', error: '1 of 2 models failed.' });
  expect(outcomesOf(failed)).toEqual({ 'bank NOUN': 'failed', 'mouse NOUN': 'promoted' });
  expect(outcomesOf(await run(store))).toEqual({ 'bank NOUN': 'promoted' });
});

test('publish notices a part that never ran, and a file that is gone', async () => {
  const store = await annotated(MOUSE, BANK);
  const ref = newRef();
  await trainItem(store, (await planRun(store, ref)).items[0]);
  const [{ artifact }] = await senseRecords(store, 'en').history.all();
  await store.blobs.delete(`models/${artifact}.lxm`);
  expect((await publishRun(store, ref)).status).toBe('failed');
  expect((await getRun(store, ref.id)).outcomes).toEqual({ failed: 2 });
  expect(await senseRecords(store, 'en').live.all()).toEqual([]);
});

test('every step may come twice at once', async () => {
  const store = await annotated(MOUSE);
  const ref = newRef();
  await Promise.all([runInOrder(store, ref), runInOrder(store, ref)]);
  await runInOrder(store, ref);
  expect(await getRun(store, ref.id)).toMatchObject({ status: 'succeeded', planned: 1, outcomes: { promoted: 1 } });
  expect(await senseIn(store, MOUSE)).toBe('mouse_device');
});

test.each(['earlier', 'later'])(
  'of two overlapping runs the better informed wins, if the %s publishes first',
  async (first) => {
    const store = await annotated(MOUSE);
    const earlier = await upToPublish(store);
    await annotate(store, [MOUSE_2]);
    const later = await upToPublish(store);
    for (const ref of first === 'earlier' ? [earlier, later] : [later, earlier]) await publishRun(store, ref);
    expect(await senseRecords(store, 'en').live.all()).toMatchObject([{ lines: 2 }]);
  },
);

test('a burst makes one run, and an annotation that lands during it makes the next', async () => {
  const store = await annotated(MOUSE);
  const ids = new Set<string>();
  const workflows = { startTraining: async ({ id }) => void ids.add(id) };
  await expect(annotationsLanded(store, { startTraining: () => Promise.reject(new Error()) }, 'en')).rejects.toThrow();
  await Promise.all(Array.from({ length: 20 }, () => annotationsLanded(store, workflows, 'en')));
  expect(ids.size).toBe(1);
  const ref = { id: [...ids][0], lang: 'en' };
  await trainItem(store, (await planRun(store, ref)).items[0]);
  await annotate(store, [MOUSE_2]);
  const next = await annotationsLanded(store, workflows, 'en');
  await publishRun(store, ref);
  expect(ids.size).toBe(2);
  await runInOrder(store, { id: next.id, lang: 'en' });
  expect(await senseIn(store, MOUSE_2)).toBe('mouse_animal');
});

test('a rollback to the bundled model holds against runs, even one under way, until there are new annotations', async () => {
  const store = await annotated(MOUSE);
  const underWay = await upToPublish(store);
  await run(store);
  await rollBack(store, { lang: 'en', model: 'mouse' });
  await publishRun(store, underWay);
  await annotate(store, [MOUSE]);
  expect((await run(store)).planned).toBe(0);
  expect(await senseIn(store, MOUSE)).toBe('mouse_animal');
  await annotate(store, [MOUSE_2]);
  await run(store);
  expect(await senseIn(store, MOUSE)).toBe('mouse_device');
});

test('a rollback outlasts an upgrade, whether a run or a reader rebuilds the model', async () => {
  const store = await annotated(MOUSE);
  await run(store);
  await annotate(store, [MOUSE_2]);
  await run(store);
  await rollBack(store, { lang: 'en', model: 'Mouse noun' });
  await upgrade(store);
  expect(outcomesOf(await run(store))).toEqual({ 'mouse NOUN': 'rebuilt' });
  await upgrade(store);
  expect([await senseIn(store, MOUSE), await senseIn(store, MOUSE_2)]).toEqual(['mouse_device', 'mouse_device']);
  expect((await listVersions(store, 'en', 'mouse', { limit: 1 })).items).toMatchObject([
    { live: true, annotations: 1 },
  ]);
  expect((await run(store)).planned).toBe(0);
});

test('the state between steps stays small with thousands of stale models', async () => {
  const store = await annotated(MOUSE);
  const { definitions, live } = senseRecords(store, 'en');
  await run(store);
  const [[definition], [version]] = [await definitions.all(), await live.all()];
  const names = Array.from({ length: 2000 }, (_, at) => `word${at} NOUN`);
  await Promise.all(
    names.flatMap((name) => [
      definitions.put(keyPart(name), { ...definition, entry: { ...definition.entry, name } }, undefined),
      live.put(keyPart(name), version, undefined),
    ]),
  );
  const planned = await planRun(store, newRef());
  expect((await getRun(store, planned.id)).progress).toEqual({ done: 0, total: 2000 });
  expect(JSON.stringify(planned).length).toBeLessThan(16_000);
});

test('a restarted server finishes the run that it left', async () => {
  const store = await annotated(MOUSE);
  const { id } = await planRun(store, newRef());
  localWorkflows(store);
  await vi.waitFor(async () => expect((await getRun(store, id)).status).toBe('succeeded'), 50_000);
  expect(await senseIn(store, MOUSE)).toBe('mouse_device');
});

test('a run mends an outdated grammar in a store that readers may not write to', async () => {
  const store = { ...newStore(), remote: { recheckMs: 0 } };
  await trainGrammar(await sentencesOf(ZORBLE), { lang: 'en', store });
  const { live, key } = grammarSlot(store, 'en');
  await live.update(key, (old) => ({ ...old, builtOn: { ...old.builtOn, bundledTagger: 'old' } }));
  await announceChange(store, 'en');
  await expect(senseIn(store, MOUSE)).rejects.toThrow('training run');
  expect((await run(store)).status).toBe('succeeded');
  expect(await senseIn(store, MOUSE)).toBe('mouse_animal');
});
