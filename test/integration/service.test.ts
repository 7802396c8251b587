import { readFileSync } from 'node:fs';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DeleteObjectCommand, ListObjectsV2Command, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { trainGrammar } from '../../lib/index.ts';
import { createKey } from '../../lib/service/keys.ts';
import { openAwsStore } from '../../lib/storage/aws.ts';
import { httpApiEvent, kwicFile } from '../functions/events.ts';
import { DEVICE, lineOf, MOUSE_LINES } from '../service/mouse-lines.ts';
import { cuptFile, sentencesOf, ZORBLE } from '../service/own-sentences.ts';
import { compare, grantsOf } from './harness/permissions.ts';
import { startStack } from './harness/stack.ts';
import { arnOf, idsOf, isOfJobs, nameOf, roleOf } from './harness/template.ts';

// One story, in order. Its last tests hold the roles to the calls that it made.
const stack = await startStack();
const { lambdas, machines } = stack;
afterAll(stack.stop);
let burstSeconds: number;
beforeEach(() => {
  lambdas.crashes = () => false;
  burstSeconds = 1;
});
machines.adjustInput = (input) => ({ ...input, waitSeconds: Math.min(input.waitSeconds, burstSeconds) });

const Bucket = nameOf('StoreBucket');
const s3 = new S3Client(stack.options);
const clients = { s3, dynamodb: new DynamoDBClient(stack.options) };
const store = openAwsStore({ bucket: Bucket, table: nameOf('StoreTable'), recheckMs: 0 }, clients);
const { key } = await createKey(store, { name: 'tests', scope: 'administer' });

const request = (method, url, json?, headers = { authorization: `Bearer ${key}` }) =>
  stack.invoke('ApiLambdaFunction', httpApiEvent(method, `/v1/${url}`, json, headers));

async function api(method, url, json?) {
  const { statusCode, body } = await request(method, url, json);
  expect(statusCode, body).toBeLessThan(300);
  return body && JSON.parse(body);
}

const senseOfMouse = async () =>
  (await api('POST', 'tag', { lang: 'hu', text: DEVICE })).sentences[0].tokens[2].sense?.id;
const expectSense = (id) => expect.poll(senseOfMouse, { timeout: 20_000, interval: 500 }).toBe(id);

/** Waits for every execution, and gives the last one's run. */
async function lastRun() {
  let execution: string;
  for (const name of machines.executions) execution = await machines.ended(name);
  return { execution, ...(await api('GET', `training-runs/${machines.executions.at(-1)}`)) };
}

const SUCCEEDED = { execution: 'SUCCEEDED', status: 'succeeded' };
const FAILED = { execution: 'FAILED', status: 'failed' };
const keysUnder = async (Prefix) =>
  ((await s3.send(new ListObjectsV2Command({ Bucket, Prefix }))).Contents ?? []).map(({ Key }) => Key);
const upload = (Key, Body) => s3.send(new PutObjectCommand({ Bucket, Key, Body }));
const deliverFiles = () => stack.deliver('AnnotationsQueue', 'AnnotationsLambdaFunction');

async function deleteAnnotations(lemma) {
  const { items } = await api('GET', `annotations?lang=hu&kind=senses&lemma=${encodeURIComponent(lemma)}`);
  for (const { id } of items) await api('DELETE', `annotations/${id}`);
}

describe('the API and the training job', () => {
  test('only health is open', async () => {
    expect((await request('GET', 'health', undefined, {})).statusCode).toBe(200);
    expect((await request('POST', 'tag', { lang: 'hu', text: DEVICE }, {})).statusCode).toBe(401);
  });

  test('annotations start a run, and tag changes its answer', async () => {
    expect(await senseOfMouse()).toBeUndefined();
    await api('POST', 'annotations', { lang: 'hu', senses: MOUSE_LINES });
    expect(await lastRun()).toMatchObject(SUCCEEDED);
    await expectSense('eszköz');
  });

  test('a correction goes live, and a rollback holds through the nightly run', async () => {
    const correction = lineOf('egér', 'mutató', DEVICE.replace('egérrel', '[egérrel]'));
    await api('POST', 'annotations', { lang: 'hu', senses: [correction] });
    expect(await lastRun()).toMatchObject(SUCCEEDED);
    await expectSense('mutató');

    const [{ model, versions }] = (await api('GET', 'models?lang=hu')).items;
    await api('POST', 'models/rollback', { lang: 'hu', model, version: versions.find(({ live }) => live).replaces });
    await expectSense('eszköz');

    const before = machines.executions.length;
    const night = { time: new Date().toISOString() };
    for (const event of [night, night]) await stack.invoke('ScheduleLambdaFunction', event);
    expect(machines.executions).toHaveLength(before + 2);
    expect(await lastRun()).toMatchObject(SUCCEEDED);
    lambdas.recycle();
    expect(await senseOfMouse()).toBe('eszköz');
  });

  test('a model goes with its last annotation', async () => {
    burstSeconds = 3;
    await deleteAnnotations('egér');
    expect(await lastRun()).toMatchObject(SUCCEEDED);
    await expectSense(undefined);
  });
});

describe('files in S3', () => {
  const FILE = 'annotations/hu/egér 1+2 100%.tsv';

  test('a file is trained on, whatever its name, and a second event for it does nothing', async () => {
    await upload(FILE, kwicFile(MOUSE_LINES));
    const events = await deliverFiles();
    expect(await lastRun()).toMatchObject(SUCCEEDED);
    await expectSense('eszköz');
    expect(await keysUnder('reports/')).toEqual(['reports/imported/hu/egér 1+2 100%.tsv.json']);

    const { executions } = machines;
    await stack.invoke('AnnotationsLambdaFunction', events.at(-1));
    expect(machines.executions).toEqual(executions);
  });

  test('a bad file is reported, and starts nothing', async () => {
    const { executions } = machines;
    await upload('annotations/hu/bad.tsv', 'macska\tpince\n');
    await deliverFiles();
    expect(await keysUnder('reports/rejected/')).toEqual(['reports/rejected/hu/bad.tsv.json']);
    expect(machines.executions).toEqual(executions);
  });
});

describe('failures', () => {
  const linesOf = (lemma) => [
    lineOf(lemma, 'egyik', `A kertben áll a [${lemma}] a fa alatt.`),
    lineOf(lemma, 'másik', `A gyárban működik a [${lemma}] a gép mellett.`),
  ];

  test('a part that always crashes is retried alone, and the others go live', async () => {
    const attempts = [0, 0];
    lambdas.crashes = (id, { part }) => id === 'TrainLambdaFunction' && ++attempts[part] && part === 0;
    await api('POST', 'annotations', { lang: 'hu', senses: [...linesOf('kecske'), ...linesOf('csiga')] });
    expect(await lastRun()).toMatchObject({ ...FAILED, error: '1 of 2 models failed.' });
    expect(attempts).toEqual([4, 1]);
  });

  test('a step that always crashes ends the run, and the next run takes up its work', async () => {
    lambdas.crashes = (id) => id === 'PublishLambdaFunction';
    await api('POST', 'training-runs', { lang: 'hu' });
    expect(await lastRun()).toMatchObject({ ...FAILED, error: expect.stringContaining('A step failed') });
    lambdas.crashes = () => false;
    await api('POST', 'training-runs', { lang: 'hu' });
    expect(await lastRun()).toMatchObject(SUCCEEDED);
  });

  test('a model that has lost both its file and its annotations is removed', async () => {
    for (const Key of await keysUnder('models/')) await s3.send(new DeleteObjectCommand({ Bucket, Key }));
    burstSeconds = 5;
    await deleteAnnotations('kecske');
    expect(await lastRun()).toMatchObject(SUCCEEDED);
    await expectSense('eszköz');
  });
});

test("every function works on the store's own grammar and lists", async () => {
  await trainGrammar(await sentencesOf(ZORBLE), { lang: 'en', store });
  await api('PUT', 'lists/light-verbs', { lang: 'en', entries: ['paint', 'make'] });
  await lastRun();
  const lines = [
    lineOf('zorble', 'toy', 'Anna threw a [zorble] to the dog.'),
    lineOf('zorble', 'dish', 'We ate a hot [zorble].'),
  ];
  await upload('annotations/en/zorble.tsv', kwicFile(lines));
  await upload('annotations/en/zorble.cupt', readFileSync(cuptFile(ZORBLE)));
  await deliverFiles();
  await lastRun();
  lambdas.recycle();
  await api('POST', 'training-runs', { lang: 'en' });
  expect(await lastRun()).toMatchObject(SUCCEEDED);
  const [sentence] = (await api('POST', 'tag', { lang: 'en', text: 'Emma painted a zorble.' })).sentences;
  expect(sentence.lvcs).toHaveLength(1);
  expect(sentence.tokens[3].sense).toBeDefined();
});

describe('after all this', () => {
  test("the logs are JSON, and hold no user's text or key", () => {
    const entries = lambdas.logs.trim().split('\n');
    expect(entries.filter((line) => !line.startsWith('{'))).toEqual([]);
    expect(entries.map((line) => JSON.parse(line))).toContainEqual(expect.objectContaining({ FilesRejected: 1 }));
    expect(lambdas.logs).not.toMatch(/egér|eg%C3|macska|Kattints|kecske|zorble|lxm_/);
  });

  test.each(idsOf('Lambda::Function').filter((id) => !isOfJobs(id)))(
    'the role of %s allows exactly the calls that it made',
    (id) => {
      // jobs.test.ts holds the API to its use of the corpus bucket.
      const grants = grantsOf(roleOf(id), 'handler').filter(
        ({ resource }) => id !== 'ApiLambdaFunction' || !resource.startsWith(arnOf('CorpusBucket')),
      );
      expect(compare(grants, stack.calls.get(id))).toEqual({ denied: [], unused: [] });
    },
  );

  test('the state machine may invoke exactly its steps', () => {
    const grants = grantsOf(roleOf('TrainingMachine'), 'steps');
    expect(compare(grants, stack.invokedByMachines)).toEqual({ denied: [], unused: [] });
  });
});
