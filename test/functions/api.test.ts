import { BatchGetItemCommand } from '@aws-sdk/client-dynamodb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { stackStore } from '../../lib/aws/environment.ts';
import { tag } from '../../lib/index.ts';
import { createKey } from '../../lib/service/keys.ts';
import { buildWorkbench } from '../../scripts/web.ts';
import { MOUSE_LINES } from '../service/mouse-lines.ts';
import { httpApiEvent } from './events.ts';
import { awsError, CONTEXT, dynamodb, printed, recover, sfn, started } from './mock-aws.ts';

const TEXT = { lang: 'hu', text: 'A jogi kar döntést hozott.' };
const { handler } = await import('../../functions/api.ts');
let authorization: string;
let now = Date.now();

// Each test starts after all that the handler has cached has expired.
beforeEach(async () => {
  now += 3_600_000;
  vi.setSystemTime(now);
  authorization = `Bearer ${(await createKey(stackStore(), { name: 'tests', scope: 'administer' })).key}`;
});
afterEach(() => vi.useRealTimers());

const post = (path, json) => handler(httpApiEvent('POST', `/v1/${path}`, json, { authorization }), CONTEXT);

test.each([false, true])('it tags as the library does, with a body in base64: %s', async (isBase64Encoded) => {
  const event = httpApiEvent('POST', '/v1/tag', TEXT, { authorization });
  const body = Buffer.from(event.body).toString(isBase64Encoded ? 'base64' : 'utf8');
  const response = await handler({ ...event, body, isBase64Encoded }, CONTEXT);
  expect(JSON.parse(response.body)).toEqual(await tag(TEXT.text, { lang: 'hu' }));
});

test('a warm request makes no storage call, and its text is not logged', async () => {
  await post('tag', TEXT);
  dynamodb.resetHistory();
  expect((await post('tag', TEXT)).statusCode).toBe(200);
  expect(dynamodb.calls()).toEqual([]);
  expect(printed()).toContain('"status":200');
  expect(printed()).not.toContain('jogi');
});

test('a request with no key gets a readable problem document', async () => {
  expect(await handler(httpApiEvent('POST', '/v1/tag', TEXT), CONTEXT)).toMatchObject({
    statusCode: 401,
    isBase64Encoded: false,
    headers: { 'content-type': 'application/problem+json' },
  });
});

test('the workbench needs no key, and may connect only to the API and to where upload links lead', async () => {
  await buildWorkbench();
  const { statusCode, headers, body } = await handler(httpApiEvent('GET', '/'), CONTEXT);
  expect([statusCode, headers['content-type']]).toEqual([200, 'text/html; charset=utf-8']);
  const { upload } = JSON.parse((await post('jobs', { lang: 'hu', name: 'a.txt' })).body);
  expect(headers['content-security-policy'].split('; ')).toEqual(
    expect.arrayContaining(["default-src 'none'", `connect-src 'self' ${new URL(upload.url).origin}`]),
  );
  for (const [, file] of body.matchAll(/(?:src|href)="(.+?)"/g)) {
    expect((await handler(httpApiEvent('GET', `/${file}`), CONTEXT)).statusCode).toBe(200);
  }
  expect((await handler(httpApiEvent('GET', '/package.json'), CONTEXT)).statusCode).toBe(401);
});

test('a throttled table gives 503, not the answer of the bundled models', async () => {
  dynamodb.on(BatchGetItemCommand).rejects(awsError('ProvisionedThroughputExceededException'));
  expect((await post('tag', TEXT)).statusCode).toBe(503);
  recover();
  expect((await post('tag', TEXT)).statusCode).toBe(200);
});

test('a burst of annotations starts one execution, named after its run', async () => {
  for (const senses of [MOUSE_LINES.slice(2, 4), MOUSE_LINES]) await post('annotations', { lang: 'hu', senses });
  const [{ name, input, stateMachineArn }, ...others] = started();
  expect([stateMachineArn, others]).toEqual(['machine', []]);
  expect(JSON.parse(input)).toEqual({ id: name, lang: 'hu', waitSeconds: 10 });
});

test('a run that Step Functions does not start gives 503', async () => {
  sfn.rejects(awsError('ThrottlingException'));
  expect((await post('training-runs', { lang: 'hu' })).statusCode).toBe(503);
});
