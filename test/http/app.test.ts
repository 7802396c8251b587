import { describe, expect, test } from 'vitest';
import { createApp } from '../../lib/http/app.ts';
import { LIMITS } from '../../lib/http/limits.ts';
import { TaggedTextSchema } from '../../lib/http/routes/tag-schemas.ts';
import { tag } from '../../lib/index.ts';
import { testContext } from './context.ts';

const app = createApp(testContext());
const send = (body, type = 'application/json') =>
  app.request('/v1/tag', { method: 'POST', headers: { 'content-type': type }, body });
const post = (request) => send(JSON.stringify(request));

async function expectProblem(response, status, detail) {
  expect(response.status).toBe(status);
  expect(response.headers.get('content-type')).toBe('application/problem+json');
  const body = await response.json();
  expect(body).toMatchObject({ type: 'about:blank', status, detail: expect.stringMatching(detail) });
  return body;
}

describe('POST /v1/tag', () => {
  test.each([
    {
      lang: 'hu',
      text: '😀 A jogi kar döntést hozott, és nem hajtotta végre.',
      evidence: true,
      offsets: 'code-points',
    },
    { lang: 'en', text: 'She took a walk\nHe made a decision', lines: 'sentence' },
    { lang: 'en', text: '' },
  ])('answers as the library does, and as its schema says: $text', async ({ text, ...options }) => {
    const response = await post({ text, ...options });
    expect(response.status).toBe(200);
    const body = await response.json();
    expect(body).toEqual(await tag(text, options));
    expect(TaggedTextSchema.parse(body)).toEqual(body);
  });

  test.each([
    [{ text: 'a' }, '#/lang', /"hu"\|"en"/],
    [{ lang: 'de', text: 'a' }, '#/lang', /"hu"\|"en"/],
    [{ lang: 'hu', text: 1 }, '#/text', /expected string/],
    [{ lang: 'hu', text: 'a', lines: 'word' }, '#/lines', /sentence/],
    [{ lang: 'hu', text: 'a', evidense: true }, '#', /evidense/],
    [null, '#', /expected object/],
  ])('names the fault in %j', async (request, pointer, detail) => {
    const { errors } = await expectProblem(await post(request), 400, detail);
    expect(errors[0].pointer).toBe(pointer);
  });

  test('refuses what is not UTF-8 JSON', async () => {
    await expectProblem(await send('{"lang":'), 400, /Malformed JSON/);
    await expectProblem(await send('{}', 'text/plain'), 415, /application\/json/);
    await expectProblem(await send(Buffer.from('{"lang":"hu","text":"ár"}', 'latin1')), 400, /not UTF-8/);
  });
});

describe('limits', () => {
  test.each([
    ['body', { text: 'a'.repeat(LIMITS.bodyBytes) }, /1000000 bytes/],
    ['characters', { text: 'a'.repeat(LIMITS.characters + 1) }, /100001 characters/],
    ['tokens', { text: 'ár '.repeat(LIMITS.tokens + 1) }, /10001 tokens/],
    ['evidence', { text: 'ár '.repeat(LIMITS.tokensWithEvidence + 1), evidence: true }, /2001 tokens/],
  ])('one past the limit on %s', async (_name, request, detail) => {
    await expectProblem(await post({ lang: 'hu', ...request }), 413, detail);
  });

  test.each([
    [LIMITS.tokens, false],
    [LIMITS.tokensWithEvidence, true],
  ])('%d ambiguous words fit in a Lambda response', async (tokens, evidence) => {
    const response = await post({ lang: 'hu', text: 'jogi kara karja kart '.repeat(tokens / 4), evidence });
    expect(response.status).toBe(200);
    const body = await response.text();
    expect(body).toContain('"sense"');
    expect(Buffer.byteLength(JSON.stringify({ body }))).toBeLessThan(6 * 2 ** 20);
  });
});

test('health', async () => {
  expect(await (await app.request('/v1/health')).json()).toEqual({ status: 'ok' });
});

test('the OpenAPI document lists the routes', async () => {
  const document = await (await app.request('/v1/openapi.json')).json();
  expect(document.openapi).toBe('3.1.0');
  expect(Object.keys(document.paths)).toEqual(expect.arrayContaining(['/v1/tag', '/v1/health']));
  expect(document.components.schemas.TagRequest.required).toEqual(['lang', 'text']);
});

test('a wrong path or method', async () => {
  await expectProblem(await app.request('/tag'), 404, /openapi\.json/);
  const response = await app.request('/v1/tag');
  expect(response.headers.get('allow')).toBe('POST');
  await expectProblem(response, 405, /Use POST/);
  await expectProblem(await app.request('/v1/lemmas/x', { method: 'PUT' }), 405, /Use GET, PATCH/);
});
