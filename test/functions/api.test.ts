import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { tag } from '../../lib/index.ts';
import { bundleFunctions } from '../../scripts/bundle.ts';

let folder: string;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'lexema-bundle-'));
  await bundleFunctions(folder);
});

afterAll(() => rm(folder, { recursive: true }));

function httpApiEvent(request, isBase64Encoded): APIGatewayProxyEventV2 {
  const body = Buffer.from(JSON.stringify(request));
  const domainName = 'a1b2c3d4e5.execute-api.eu-central-1.amazonaws.com';
  const routeKey = 'ANY /v1/{proxy+}';
  return {
    version: '2.0',
    routeKey,
    rawPath: '/v1/tag',
    rawQueryString: '',
    headers: { 'content-length': String(body.length), 'content-type': 'application/json', host: domainName },
    pathParameters: { proxy: 'tag' },
    requestContext: {
      accountId: '123456789012',
      apiId: 'a1b2c3d4e5',
      domainName,
      domainPrefix: 'a1b2c3d4e5',
      http: { method: 'POST', path: '/v1/tag', protocol: 'HTTP/1.1', sourceIp: '192.0.2.1', userAgent: 'curl/8.5.0' },
      requestId: 'Kq3xWhT1FiAEJzA=',
      routeKey,
      stage: '$default',
      time: '01/Dec/2026:12:00:00 +0000',
      timeEpoch: 1796126400000,
    },
    body: body.toString(isBase64Encoded ? 'base64' : 'utf8'),
    isBase64Encoded,
  };
}

// A plain Node process outside the checkout, so that the bundle can lean on nothing but itself.
const RUNTIME = `
  import { json } from 'node:stream/consumers';
  import { handler } from './api.mjs';
  console.log(JSON.stringify(await handler(await json(process.stdin), {})));`;

function invoke(event) {
  const options = { cwd: folder, input: JSON.stringify(event), encoding: 'utf8' };
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '--eval', RUNTIME], options));
}

test.each([
  ['hu', 'A jogi kar döntést hozott.', 'döntést hoz', false],
  ['en', 'The café’s owner made a decision.', 'decision', true],
])('the bundle tags %s as the library does', async (lang, text, lvc, isBase64Encoded) => {
  const response = invoke(httpApiEvent({ lang, text }, isBase64Encoded));
  expect(response).toMatchObject({ statusCode: 200, isBase64Encoded: false });
  const result = JSON.parse(response.body);
  expect(result).toEqual(await tag(text, { lang }));
  expect(result.sentences[0].lvcs[0].lemma).toContain(lvc);
});

test('the bundle answers a bad request with a readable problem document', () => {
  const response = invoke(httpApiEvent({ lang: 'de', text: 'Tag' }, false));
  expect(response).toMatchObject({ statusCode: 400, headers: { 'content-type': 'application/problem+json' } });
  expect(JSON.parse(response.body).errors[0].pointer).toBe('#/lang');
});
