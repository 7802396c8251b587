import { expect, test, vi } from 'vitest';
import { StorageError } from '../../lib/storage/errors.ts';
import { closedApp, operations } from './access/closed-app.ts';

const SECRET = 'titkos';

function loggedApp() {
  const entries = [];
  const record = (level) => (message, fields) => entries.push({ level, message, ...fields });
  return { entries, ...closedApp({ log: { info: record('info'), error: record('error') } }) };
}

const post = (body) => ({ method: 'POST', headers: { 'content-type': 'application/json' }, body });

test('a request is logged with its route, status, time and key id', async () => {
  const { call, keyFor, entries } = loggedApp();
  const response = await call('/v1/me', await keyFor('tag'));
  expect(entries).toEqual([
    {
      level: 'info',
      message: 'request',
      requestId: response.headers.get('x-request-id'),
      route: 'GET /v1/me',
      status: 200,
      milliseconds: expect.any(Number),
      caller: (await response.json()).keyId,
    },
  ]);
});

test('no path, query, header, body or key reaches the log or the console', async () => {
  const consoles = ['log', 'info', 'warn', 'error'].map((level) => vi.spyOn(console, level));
  const { call, keyFor, entries } = loggedApp();
  const key = await keyFor('administer');
  const all = [...(await operations()), { method: 'GET', path: '/{any}' }, { method: SECRET, path: '/v1/tag' }];
  const bodies = [JSON.stringify({ lang: 'hu', text: SECRET }), JSON.stringify({ [SECRET]: 1 }), SECRET];
  for (const { method, path } of all) {
    const url = `${path.replace('{lang}', 'hu').replace(/\{.+?\}/g, SECRET)}?lang=hu&lemma=${SECRET}`;
    const headers = { 'content-type': 'application/json', 'x-request-id': SECRET, 'user-agent': SECRET };
    for (const body of bodies) await call(url, key, { method, headers, body: method === 'GET' ? undefined : body });
    await call(url, SECRET, { method });
  }
  expect(entries).toHaveLength(all.length * 4);
  const written = JSON.stringify([entries, consoles.map((spy) => spy.mock.calls)]);
  expect(written).not.toMatch(new RegExp(`${SECRET}|${key}`, 'i'));
});

test.each([
  [new TypeError(`Cannot tag ${SECRET}\n    at ${SECRET}`), 500],
  [new StorageError(`Cannot read ${SECRET}`, { cause: new RangeError(SECRET) }), 503],
])('a failure is logged by its kind and frames, without its message', async (error, status) => {
  const { call, keyFor, entries, store } = loggedApp();
  const key = await keyFor('tag');
  vi.spyOn(store.table, 'query').mockRejectedValue(error);
  const response = await call('/v1/tag', key, post('{}'));
  expect(JSON.stringify([entries, await response.text()])).not.toContain(SECRET);
  expect(entries).toMatchObject([{ level: 'error', route: 'POST /v1/tag', status, error: error.name }]);
  expect(entries[0].frames[0]).toContain('request-log.test.ts');
});
