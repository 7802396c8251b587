import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { accessFromEnvironment } from '../../../lib/http/access/policy.ts';
import { closedApp } from './closed-app.ts';

async function signingKey(kid, alg = 'ES256') {
  const { privateKey, publicKey } = await generateKeyPair(alg);
  return { kid, alg, privateKey, jwk: { ...(await exportJWK(publicKey)), kid } };
}

const first = await signingKey('first', 'RS256');
const second = await signingKey('second');
let state = { keys: [first.jwk], up: true, requests: 0 };
beforeEach(() => {
  state = { keys: [first.jwk], up: true, requests: 0 };
});

const server = createServer(({ url }, response) => {
  state.requests++;
  const body = { '/pool/.well-known/openid-configuration': { jwks_uri: `${issuer}keys` }, '/pool/keys': state }[url];
  response.writeHead(state.up && body ? 200 : 500).end(JSON.stringify(body));
}).listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => void server.close());

const issuer = `http://127.0.0.1:${server.address().port}/pool/`;
const now = Math.floor(Date.now() / 1000);
const CLAIMS = { iss: issuer, aud: 'lexema-api', exp: now + 3600, scope: 'lexema:tag' };
const sign = (claims = {}, { kid, alg, privateKey } = first) =>
  new SignJWT({ ...CLAIMS, ...claims }).setProtectedHeader({ alg, kid }).sign(privateKey);
const service = () => closedApp({}, { LEXEMA_JWT_ISSUER: issuer, LEXEMA_JWT_AUDIENCE: 'lexema-api' });

test.each([
  [{ scope: 'openid lexema:annotate' }, ['tag', 'annotate']],
  [{ scope: undefined, scp: ['lexema/tag'] }, ['tag']],
  [{ permissions: ['lexema:administer'] }, ['tag', 'annotate', 'administer']],
])('the claims %j grant %j', async (claims, scopes) => {
  expect(await (await service().call('/v1/me', await sign(claims))).json()).toEqual({ kind: 'token', scopes });
});

test.each([
  [{ scope: 'administer other:tag' }, 403, 'lexema:tag'],
  [{ exp: now - 60 }, 401, 'expired'],
  [{ exp: undefined }, 401, '"exp"'],
  [{ aud: 'other' }, 401, '"aud"'],
  [{ iss: `${issuer}other` }, 401, '"iss"'],
])('the claims %j get %d', async (claims, status, detail) => {
  const response = await service().call('/v1/me', await sign(claims));
  expect(await response.json()).toMatchObject({ status, detail: expect.stringContaining(detail) });
});

test('a token that the issuer did not sign is refused', async () => {
  const secret = new TextEncoder().encode(JSON.stringify(first.jwk));
  for (const token of [
    await sign({}, await signingKey('first', 'RS256')),
    await sign({}, { ...first, alg: 'HS256', privateKey: secret }),
    new UnsecuredJWT(CLAIMS).encode(),
  ]) {
    expect((await service().call('/v1/me', token)).status).toBe(401);
  }
});

test('keys work beside tokens, and tokens only where an issuer is set', async () => {
  const { call, keyFor } = service();
  expect((await call('/v1/me', await keyFor('tag'))).status).toBe(200);
  expect((await closedApp().call('/v1/me', await sign())).status).toBe(401);
  expect(state.requests).toBe(0);
});

test('signing keys are cached, a new one is fetched, and unknown ones cannot flood the issuer', async () => {
  const { call } = service();
  for (let n = 0; n < 3; n++) expect((await call('/v1/me', await sign())).status).toBe(200);
  expect(state.requests).toBe(2);
  state.keys.push(second.jwk);
  expect((await call('/v1/me', await sign({}, second))).status).toBe(200);
  for (let n = 0; n < 30; n++) {
    expect((await call('/v1/me', await sign({}, { ...second, kid: `unknown ${n}` }))).status).toBe(401);
  }
  expect(state.requests).toBeLessThanOrEqual(12);
});

test('an issuer that is down is no fault of the token', async () => {
  state.up = false;
  expect((await service().call('/v1/me', await sign())).status).toBe(503);
});

test.each([
  [{ LEXEMA_JWT_ISSUER: issuer }, 'Set both'],
  [{ LEXEMA_JWT_AUDIENCE: 'a' }, 'Set both'],
  [{ LEXEMA_JWT_ISSUER: 'http://login.example.org', LEXEMA_JWT_AUDIENCE: 'a' }, 'https'],
])('the settings %j are refused', (environment, message) => {
  expect(() => accessFromEnvironment(environment)).toThrow(message);
});
