import { expect, test, vi } from 'vitest';
import { createApp } from '../../lib/http/app.ts';
import { localWorkflows } from '../../lib/service/training/workflows.ts';
import { annotate, BANK, MOUSE, MOUSE_2, newStore, senseIn } from '../service/training/fixtures.ts';
import { testContext } from './context.ts';

function served() {
  const store = newStore();
  const app = createApp(testContext({ store, workflows: localWorkflows(store) }));
  const call = async (path: string, body?: object) => {
    const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    const response = await app.request(`/v1/${path}`, body && post);
    return { status: response.status, body: await response.json() };
  };
  return { store, call };
}

test('a run on worker threads changes the answer, and a rollback restores it', async () => {
  const { store, call } = served();
  await annotate(store, [MOUSE, MOUSE_2, BANK]);
  const started = await call('training-runs', { lang: 'en' });
  expect(started).toEqual({ status: 202, body: { id: expect.any(String), status: 'queued' } });
  const follow = async () => (await call(`training-runs/${started.body.id}`)).body;
  await vi.waitFor(async () => expect((await follow()).finishedAt).toBeDefined(), 50_000);
  expect(await follow()).toMatchObject({
    status: 'succeeded',
    progress: { done: 2, total: 2 },
    outcomes: { promoted: 2 },
  });
  expect((await call('training-runs')).body.items).toMatchObject([{ id: started.body.id, trigger: 'request' }]);
  expect(await senseIn(store, MOUSE)).toBe('mouse_device');

  const first = (await call('models?limit=1')).body;
  const second = (await call(`models?after=${first.next}`)).body;
  expect([...first.items, ...second.items].map(({ model }) => model).sort()).toEqual(['bank NOUN', 'mouse NOUN']);
  const [version] = (await call('models/versions?lang=en&model=mouse')).body.items;
  expect(version).toMatchObject({ live: true, report: { baseline: { method: 'most-frequent-sense' } } });

  for (const [to, sense] of [
    ['bundled', 'mouse_animal'],
    [version.id, 'mouse_device'],
  ]) {
    expect((await call('models/rollback', { lang: 'en', model: 'mouse', version: to })).body.live).toBe(to);
    expect(await senseIn(store, MOUSE)).toBe(sense);
  }
});

test.each([
  ['training-runs', { lang: 'English' }, 400],
  ['training-runs/nothing', undefined, 404],
  ['models?after=nothing', undefined, 400],
  ['models/versions?lang=en&model=nothing', undefined, 404],
  ['models/rollback', { lang: 'en', model: 'lvc', version: 'nothing' }, 404],
])('%s %j is refused with %i', async (path, body, status) => {
  expect((await served().call(path, body)).status).toBe(status);
});
