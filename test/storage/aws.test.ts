import { Readable } from 'node:stream';
import {
  BatchGetItemCommand,
  DeleteItemCommand,
  DynamoDBClient,
  PutItemCommand,
  QueryCommand,
} from '@aws-sdk/client-dynamodb';
import { GetObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, expect, test } from 'vitest';
import { openAwsStore } from '../../lib/storage/aws.ts';
import { clientSettings } from '../../lib/storage/aws-settings.ts';
import { Collection } from '../../lib/storage/collection.ts';
import { StorageError } from '../../lib/storage/errors.ts';

const settings = {
  region: 'us-east-1',
  endpoint: 'http://127.0.0.1',
  credentials: { accessKeyId: 'a', secretAccessKey: 'b' },
};
const clients = { dynamodb: new DynamoDBClient(settings), s3: new S3Client(settings) };
const [dynamodb, s3] = [mockClient(clients.dynamodb), mockClient(clients.s3)];
const { table, blobs } = openAwsStore({ bucket: 'b', table: 't' }, clients);

const key = (sort) => ({ partition: 'p', sort });
const rowKey = (sort) => ({ pk: { S: 'p' }, sk: { S: sort } });
const row = (sort) => ({
  ...rowKey(sort),
  version: { N: '1' },
  json: { S: JSON.stringify({ format: 1, data: sort }) },
});
const failure = (name, details = {}) => Object.assign(new Error('refused'), { name, ...details });
const refused = (details) => Promise.reject(failure('ConditionalCheckFailedException', details));

beforeEach(() => {
  dynamodb.reset();
  s3.reset();
});

test('unprocessed keys are asked for again, at most 100 at a time', async () => {
  dynamodb.on(BatchGetItemCommand).callsFake(({ RequestItems: { t } }) => {
    expect(t.Keys.length).toBeLessThanOrEqual(100);
    expect(t.ConsistentRead).toBe(true);
    const Responses = { t: t.Keys.slice(-40).map(({ sk }) => row(sk.S)) };
    return { Responses, UnprocessedKeys: t.Keys.length > 40 ? { t: { Keys: t.Keys.slice(0, -40) } } : {} };
  });
  const sorts = Array.from({ length: 150 }, (_, n) => `k${n}`);
  expect((await table.get(sorts.map(key))).map(({ sort }) => sort)).toEqual(sorts);
});

test('keys that stay unprocessed are a failure, not absent items', async () => {
  dynamodb.on(BatchGetItemCommand).callsFake(({ RequestItems }) => ({ UnprocessedKeys: RequestItems }));
  await expect(table.get([key('a')])).rejects.toThrow(StorageError);
});

test('empty replies are an empty table', async () => {
  dynamodb.resolves({});
  expect([await table.get([key('a')]), await table.query('p')]).toEqual([[undefined], { items: [] }]);
});

test('paging goes on past an empty page', async () => {
  dynamodb
    .on(QueryCommand)
    .resolvesOnce({ Items: [row('a')], LastEvaluatedKey: rowKey('a') })
    .resolvesOnce({ Items: [], LastEvaluatedKey: rowKey('b') })
    .resolvesOnce({ Items: [row('c')] });
  expect(await new Collection(table, 'p', 1).all()).toEqual(['a', 'c']);
  expect(dynamodb.calls().map(({ args }) => args[0].input.ExclusiveStartKey?.sk.S)).toEqual([undefined, 'a', 'b']);
});

test('a passing throttle is retried', async () => {
  const throttle = { __type: 'ProvisionedThroughputExceededException' };
  const replies = [
    [400, throttle],
    [200, { Items: [row('a')] }],
  ];
  const handle = async () => {
    const [statusCode, body] = replies.shift();
    return { response: { statusCode, headers: {}, body: Readable.from([Buffer.from(JSON.stringify(body))]) } };
  };
  const client = new DynamoDBClient({ ...settings, ...clientSettings(), requestHandler: { handle } });
  const store = openAwsStore({ bucket: 'b', table: 't' }, { dynamodb: client });
  expect((await store.table.query('p')).items).toHaveLength(1);
});

test.each([
  ['get', () => table.get([key('a')])],
  ['query', () => table.query('p')],
  ['put', () => table.put(key('a'), {}, 1)],
  ['delete', () => table.delete(key('a'), 1)],
  ['get a blob', () => blobs.get('a')],
  ['put a blob', () => blobs.put('a', Uint8Array.of(1))],
])('a lasting throttle is a failure: %s', async (_, call) => {
  dynamodb.rejects(failure('ThrottlingException'));
  s3.rejects(failure('SlowDown'));
  await expect(call()).rejects.toThrow(StorageError);
});

test.each([
  ['its own first attempt', (sent) => sent, true],
  ['a write on top of its first attempt', (sent) => ({ ...row('a'), replaced: sent.version }), true],
  ["a rival's write of the same value", (sent) => ({ ...sent, version: { N: '2' } }), false],
  ['nothing', () => undefined, false],
])('a refused write that met %s', async (_, met, written) => {
  dynamodb
    .on(PutItemCommand, { ReturnValuesOnConditionCheckFailure: 'ALL_OLD' })
    .callsFake(({ Item }) => refused({ Item: met(Item) }));
  expect(await table.put(key('a'), {}, 7)).toBe(written);
});

test.each([
  [2, undefined, true],
  [1, undefined, false],
  [2, row('a'), false],
])('a delete that is refused at attempt %i (case %#)', async (attempts, Item, deleted) => {
  dynamodb.on(DeleteItemCommand).callsFake(() => refused({ Item, $metadata: { attempts } }));
  expect(await table.delete(key('a'), 7)).toBe(deleted);
});

test('an expiry is stored in seconds', async () => {
  await table.put(key('a'), {}, undefined, new Date(5000));
  expect(dynamodb.call(0).args[0].input.Item.expires).toEqual({ N: '5' });
});

test('only a missing key is an absent blob', async () => {
  s3.on(GetObjectCommand).rejectsOnce(failure('NoSuchKey')).rejectsOnce(failure('AccessDenied')).resolvesOnce({});
  expect(await blobs.get('a')).toBeUndefined();
  await expect(blobs.get('a')).rejects.toThrow('AccessDenied');
  await expect(blobs.get('a')).rejects.toThrow(StorageError);
});
