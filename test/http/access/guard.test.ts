import { createRoute } from '@hono/zod-openapi';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { accessFromEnvironment } from '../../../lib/http/access/policy.ts';
import { revokeKey } from '../../../lib/service/keys.ts';
import { REVOCATION_SECONDS, SCOPES } from '../../../lib/service/scopes.ts';
import { StorageError } from '../../../lib/storage/errors.ts';
import { closedApp, operations } from './closed-app.ts';

const wrongKey = (n) => `lxm_${String(n).padStart(64, '0')}`;
const passSeconds = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
afterEach(() => vi.useRealTimers());

describe('every operation in the OpenAPI document', async () => {
  const all = await operations();
  const { call, keyFor } = closedApp();
  const keys = await Promise.all(SCOPES.map(keyFor));

  test('only health is open', async () => {
    expect(all.filter(({ security }) => !security?.length).map(({ path }) => path)).toEqual(['/v1/health']);
    expect((await closedApp().call('/v1/health')).status).toBe(200);
  });

  test('a key that may only tag changes nothing', () => {
    const posts = all.filter(({ method, security }) => method !== 'GET' && security[0].bearer[0] === 'tag');
    for (const { path } of posts) expect(path).toMatch(/^\/v1\/(tag|lexicon)\b/);
  });

  test.each(all.filter(({ path }) => path !== '/v1/health'))('$method $path', async (operation) => {
    const { method, path, security, responses } = operation;
    const status = async (key?) => (await call(path.replace(/\{.+?\}/g, 'x'), key, { method })).status;
    for (const key of [undefined, wrongKey(1), 'not.a.token']) expect(await status(key)).toBe(401);
    const needed = SCOPES.indexOf(security[0].bearer[0]);
    for (const key of keys.slice(0, needed)) expect(await status(key)).toBe(403);
    for (const key of keys.slice(needed)) expect([401, 403]).not.toContain(await status(key));
    expect(Object.keys(responses)).toEqual(expect.arrayContaining(['401', '403']));
  });
});

test('a route that declares no scope never runs', async () => {
  const { app, call, keyFor } = closedApp();
  const handler = vi.fn((context) => context.text('open'));
  app.openapi(createRoute({ method: 'get', path: '/v1/declared', responses: {} }), handler);
  app.get('/v1/plain', handler);
  app.all('/v1/any', handler);
  const key = await keyFor('administer');
  for (const path of ['/v1/declared', '/v1/plain', '/v1/any']) {
    expect((await call(path)).status).toBe(401);
    expect((await call(path, key)).ok).toBe(false);
  }
  expect(handler).not.toHaveBeenCalled();
});

test.each(['HEAD', 'GET'])('%s with another spelling of a path needs a key too', async (method) => {
  for (const path of ['/v1/me', '/v1/%6de', '/v1/me/', '/v1/health/../me']) {
    expect((await closedApp().call(path, undefined, { method })).status).toBe(401);
  }
});

describe('keys', () => {
  test('a known key costs no storage call, a new one works at once, and a revoked one stops in time', async () => {
    const { call, keyFor, store } = closedApp();
    const key = await keyFor('tag');
    await call('/v1/me', key);
    const spies = [vi.spyOn(store.table, 'query'), vi.spyOn(store.table, 'get')];
    expect(await (await call('/v1/me', key)).json()).toMatchObject({ kind: 'key', scopes: ['tag'] });
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();

    expect((await call('/v1/me', await keyFor('annotate'))).status).toBe(200);
    await revokeKey(store, key);
    passSeconds(REVOCATION_SECONDS);
    const refused = await call('/v1/me', key);
    expect([refused.status, refused.headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
  });

  test('a flood of wrong keys reads the table six times at most, and locks nobody out', async () => {
    vi.setSystemTime(Date.now());
    const { call, keyFor, store } = closedApp();
    const key = await keyFor('tag');
    const query = vi.spyOn(store.table, 'query');
    for (let n = 0; n < 500; n++) expect((await call('/v1/me', wrongKey(n))).status).toBe(401);
    expect(query.mock.calls.length).toBeLessThanOrEqual(6);
    expect((await call('/v1/me', key)).status).toBe(200);
    const late = await keyFor('tag');
    passSeconds(REVOCATION_SECONDS);
    expect((await call('/v1/me', late)).status).toBe(200);
  });

  test('when storage fails, old keys are not trusted past their time and the table is left in peace', async () => {
    vi.setSystemTime(Date.now());
    const { call, keyFor, store } = closedApp();
    const key = await keyFor('tag');
    await call('/v1/me', key);
    const query = vi.spyOn(store.table, 'query').mockRejectedValue(new StorageError('Throttled'));
    expect((await call('/v1/me', wrongKey(1))).status).toBe(503);
    expect((await call('/v1/me', key)).status).toBe(200);
    passSeconds(REVOCATION_SECONDS);
    for (let n = 0; n < 20; n++) expect((await call('/v1/me', key)).status).toBe(503);
    expect(query).toHaveBeenCalledTimes(2);
    query.mockRestore();
    passSeconds(1);
    expect((await call('/v1/me', key)).status).toBe(200);
  });
});

describe('CORS', () => {
  const origin = 'https://app.example.org';
  const allowed = async (list, method, from = origin) => {
    const headers = { origin: from, 'access-control-request-method': 'POST' };
    const response = await closedApp({}, { LEXEMA_CORS_ORIGINS: list }).call('/v1/tag', undefined, { method, headers });
    return [response.status, response.headers.get('access-control-allow-origin')];
  };

  test('a listed origin passes the preflight and may read a refusal; no other may', async () => {
    const list = 'http://localhost:5173, https://App.example.org/';
    expect(await allowed(list, 'OPTIONS')).toEqual([204, origin]);
    expect(await allowed(list, 'POST')).toEqual([401, origin]);
    expect(await allowed(list, 'OPTIONS', `${origin}.test`)).toEqual([204, null]);
    expect(await allowed('', 'OPTIONS')).toEqual([204, null]);
  });

  test.each(['*', 'null', 'https://*.example.org', 'example.org', `${origin}/page`])('%s is no origin', (list) => {
    expect(() => accessFromEnvironment({ LEXEMA_CORS_ORIGINS: list })).toThrow('not an origin');
  });
});
