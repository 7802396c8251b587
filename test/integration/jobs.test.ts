import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { ListMultipartUploadsCommand, ListObjectsV2Command, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { trainGrammar, trainSenses } from '../../lib/index.ts';
import { createKey } from '../../lib/service/keys.ts';
import { openAwsStore } from '../../lib/storage/aws.ts';
import { scratchFolder } from '../cli/lexema.ts';
import { httpApiEvent } from '../functions/events.ts';
import { DEVICE, MOUSE_LINES } from '../service/mouse-lines.ts';
import { sentencesOf, ZORBLE } from '../service/own-sentences.ts';
import { awsEnvironment, ROOT } from './harness/environment.ts';
import { compare, grantsOf } from './harness/permissions.ts';
import { startStack } from './harness/stack.ts';
import { arnOf, idsOf, isOfJobs, nameOf, roleOf } from './harness/template.ts';

// One story, in order. Its last tests hold the roles to the calls that it made.
const stack = await startStack();
const { lambdas, machines, gate } = stack;
afterAll(stack.stop);
beforeEach(() => {
  lambdas.crashes = () => false;
  gate.denies = () => false;
});

const Bucket = nameOf('CorpusBucket');
const s3 = new S3Client(stack.options);
const names = { bucket: nameOf('StoreBucket'), table: nameOf('StoreTable') };
const store = openAwsStore({ ...names, recheckMs: 0 }, { s3, dynamodb: new DynamoDBClient(stack.options) });
const { key } = await createKey(store, { name: 'tests', scope: 'administer' });
await trainSenses(MOUSE_LINES, { lang: 'hu', store });

const TEXT = `${readFileSync(join(ROOT, 'examples/hu.txt'), 'utf8')}\n${DEVICE}\n`;
const corpusOf = (characters) =>
  Array.from({ length: Math.ceil(characters / TEXT.length) }, (_, at) => `Ez a rész ${at} éves. ${TEXT}`).join('');
const SMALL = corpusOf(12_000);

async function api(method, url, json?) {
  const event = httpApiEvent(method, `/v1/${url}`, json, { authorization: `Bearer ${key}` });
  const { statusCode, body } = await stack.invoke('ApiLambdaFunction', event);
  expect(statusCode, body).toBeLessThan(300);
  return JSON.parse(body);
}

const upload = (Key, Body) => s3.send(new PutObjectCommand({ Bucket, Key, Body }));
const deliver = () => stack.deliver('InboxQueue', 'InboxLambdaFunction');
const keysUnder = async (Prefix) =>
  ((await s3.send(new ListObjectsV2Command({ Bucket, Prefix }))).Contents ?? []).map(({ Key }) => Key);
const ended = async (id = machines.executions.at(-1)) => ({
  execution: await machines.ended(id),
  ...(await api('GET', `jobs/${id}`)),
});

async function run(path, content) {
  await upload(`inbox/${path}`, content);
  await deliver();
  return ended();
}

const fingerprint = (bytes) => ({ size: bytes.length, sha256: createHash('sha256').update(bytes).digest('hex') });

async function resultOf(job) {
  expect(job, job.error).toMatchObject({ execution: 'SUCCEEDED', status: 'succeeded' });
  return fingerprint(Buffer.from(await (await fetch(job.download.url)).arrayBuffer()));
}

/** What the command writes in one pass, on the same store. */
async function tagged(text, to = 'conllu') {
  const folder = scratchFolder();
  const [input, output] = [join(folder, 'corpus.txt'), join(folder, 'result')];
  writeFileSync(input, text);
  const address = `aws://${names.bucket}/${names.table}`;
  const args = ['tag', input, '--lang', 'hu', '--to', to, '--jobs', '1', '--store', address, '-o', output];
  const options = { cwd: ROOT, env: awsEnvironment(stack.options.endpoint) };
  const { stderr } = await promisify(execFile)(process.execPath, ['--import', 'tsx', 'cli/main.ts', ...args], options);
  expect(stderr).not.toContain('Warning');
  return fingerprint(readFileSync(output));
}

let ofSmall: object;
const smallResult = async () => (ofSmall ??= await tagged(SMALL));

test('a large corpus is copied together in parts, after a first try is aborted', async () => {
  const text = corpusOf(1_500_000);
  lambdas.settings = { LEXEMA_SHARD_SIZE: '520000' };
  let [copies, completions] = [0, 0];
  gate.denies = ({ method, url, headers }) => {
    if (headers['x-amz-copy-source']) copies++;
    return method === 'POST' && url.includes('uploadId=') && ++completions === 1;
  };
  const [job, expected] = await Promise.all([run('hu/nagy.txt', text), tagged(text)]);
  expect(await resultOf(job)).toEqual(expected);
  expect(completions).toBe(2);
  expect(copies).toBeGreaterThanOrEqual(4);
  expect((await s3.send(new ListMultipartUploadsCommand({ Bucket }))).Uploads ?? []).toEqual([]);
});

describe('in small shards, planned over several steps', () => {
  test('a gzipped file with an awkward name is tagged once, though it is announced twice', async () => {
    lambdas.settings = { LEXEMA_SHARD_SIZE: '4500', LEXEMA_PLAN_MS: '0.001' };
    lambdas.recycle();
    let plans = 0;
    lambdas.crashes = (id) => {
      if (id === 'JobPlanLambdaFunction') plans++;
      return false;
    };
    const before = machines.executions.length;
    await upload('inbox/hu/egér 1+2 100%.txt.gz', gzipSync(SMALL));
    const event = (await deliver()).at(-1);
    await stack.invoke('InboxLambdaFunction', event);
    const job = await ended();
    await stack.invoke('InboxLambdaFunction', event);
    expect(await resultOf(job)).toEqual(await smallResult());
    expect(machines.executions).toHaveLength(before + 1);
    expect(plans).toBeGreaterThan(1);
    expect(new URL(job.download.url).searchParams.get('response-content-disposition')).toContain(
      "filename*=UTF-8''eg%C3%A9r%201%2B2%20100%25",
    );
  });

  test('an empty file gives an empty result', async () => {
    expect(await resultOf(await run('hu/üres.txt', ''))).toEqual(fingerprint(Buffer.alloc(0)));
  });

  test('a file that is replaced in mid-job is tagged as it was, and then as it is', async () => {
    let plans = 0;
    lambdas.crashes = async (id) => {
      if (id === 'JobPlanLambdaFunction' && ++plans === 2) await upload('inbox/hu/csere.txt', DEVICE);
      return false;
    };
    const first = await run('hu/csere.txt', SMALL);
    await deliver();
    const second = await ended();
    expect(await resultOf(second)).toEqual(await tagged(DEVICE));
    expect(await resultOf(first)).toEqual(await smallResult());
  });

  test('a shard that fails once is retried alone', async () => {
    const attempts = [];
    lambdas.crashes = (id, { part }) => {
      if (id !== 'JobTagLambdaFunction') return false;
      attempts[part] = (attempts[part] ?? 0) + 1;
      return part === 1 && attempts[part] === 1;
    };
    expect(await resultOf(await run('hu/botlik.txt', SMALL))).toEqual(await smallResult());
    expect(attempts.join('')).toMatch(/^121+$/);
  });

  test('a file that is uploaded through the API gets the format that was asked for', async () => {
    const { id, upload } = await api('POST', 'jobs', { lang: 'hu', name: 'kecske #1.txt', to: 'cupt' });
    expect((await fetch(upload.url, { method: upload.method, body: SMALL })).status).toBe(200);
    await deliver();
    expect(await resultOf(await ended(id))).toEqual(await tagged(SMALL, 'cupt'));
  });

  test('a malformed file fails with its line, and leaves no result', async () => {
    const results = await keysUnder('outbox/');
    const sentence = `1\tmacska${'\t_'.repeat(8)}\n\n`;
    const job = await run('hu/rossz.conllu', `${sentence.repeat(400)}1\tmacska\n\n${sentence.repeat(100)}`);
    expect(job).toMatchObject({ execution: 'FAILED', status: 'failed', error: expect.stringMatching(/rossz.*801/) });
    expect(job.download).toBeUndefined();
    expect(await keysUnder('outbox/')).toEqual(results);
  });

  test('a gzipped file that is cut short fails', async () => {
    const job = await run('hu/csonka.txt.gz', gzipSync(SMALL).subarray(0, -20));
    expect(job).toMatchObject({ execution: 'FAILED', status: 'failed', error: expect.stringContaining('csonka') });
  });

  test("a shard or a step that always crashes fails its job, on the store's own grammar too", async () => {
    await trainGrammar(await sentencesOf(ZORBLE), { lang: 'en', store });
    const results = await keysUnder('outbox/');
    await upload('inbox/hu/elakad.txt', SMALL);
    await upload('inbox/en/stuck.txt', 'Emma painted a zorble.');
    const before = machines.executions.length;
    lambdas.crashes = (id, event) =>
      event.id === machines.executions[before] ? event.part === 1 : id === 'JobAssembleLambdaFunction';
    await deliver();
    const failed = (cause) => ({ execution: 'FAILED', status: 'failed', error: expect.stringContaining(cause) });
    const jobs = await Promise.all(machines.executions.slice(before).map((id) => ended(id)));
    expect(jobs).toMatchObject([failed('Part 2 of'), failed('A step failed')]);
    expect(await keysUnder('outbox/')).toEqual(results);
  });
});

describe('after all this', () => {
  test('no scratch is left, and no result has announced itself', async () => {
    expect([await keysUnder('scratch/'), await deliver()]).toEqual([[], []]);
  });

  test("the logs are JSON or stack frames, and hold no user's text, file name or link", () => {
    // The runtime itself prints what a handler throws.
    const expected = /^(\{|$|Error \[\w+\]: See request| +at )/;
    expect(lambdas.logs.split('\n').filter((line) => !expected.test(line))).toEqual([]);
    expect(lambdas.logs).not.toMatch(/egér|eg%C3|macska|Kattints|kecske|rossz|nagy\.|X-Amz/);
  });

  test.each(idsOf('Lambda::Function').filter(isOfJobs))('the role of %s allows exactly its calls', (id) => {
    expect(compare(grantsOf(roleOf(id), 'handler'), stack.calls.get(id))).toEqual({ denied: [], unused: [] });
  });

  test("the API's role allows its calls, and of the corpus bucket nothing else", () => {
    const { denied, unused } = compare(grantsOf('ApiRole', 'handler'), stack.calls.get('ApiLambdaFunction'));
    expect([...denied, ...unused.filter((grant) => grant.includes(arnOf('CorpusBucket')))]).toEqual([]);
  });

  test('the state machine may invoke exactly its steps', () => {
    expect(compare(grantsOf('JobMachineRole', 'steps'), stack.invokedByMachines)).toEqual({ denied: [], unused: [] });
  });
});
