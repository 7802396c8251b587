import { BatchGetItemCommand, DynamoDBClient, PutItemCommand, QueryCommand } from '@aws-sdk/client-dynamodb';
import { GetObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { SFNClient, StartExecutionCommand } from '@aws-sdk/client-sfn';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, vi } from 'vitest';
import { awsEnvironment } from '../integration/harness/environment.ts';

// Import this file before any handler, which reads its settings as it loads.
delete process.env.AWS_PROFILE;
Object.assign(process.env, awsEnvironment('http://127.0.0.1:9'), {
  LEXEMA_BUCKET: 'bucket',
  LEXEMA_CORPUS_BUCKET: 'corpora',
  LEXEMA_JOB_MACHINE: 'job-machine',
  LEXEMA_TABLE: 'table',
  LEXEMA_TRAINING_MACHINE: 'machine',
  POWERTOOLS_SERVICE_NAME: 'lexema-test',
});

export const [dynamodb, s3, sfn] = [DynamoDBClient, S3Client, SFNClient].map((client) => mockClient(client));
export const CONTEXT = { awsRequestId: 'request-1' };
export const awsError = (name: string, message = name) => Object.assign(new Error(message), { name });

/** By key, or `key?version`. */
export const objects = new Map<string, string | Uint8Array>();
const rows = new Map();
const idOf = ({ pk, sk }) => `${pk.S} ${sk.S}`;

const stdout = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
export const printed = () => [...stdout.mock.calls, ...stderr.mock.calls].map(([text]) => text).join('');
export const started = () => sfn.commandCalls(StartExecutionCommand).map(({ args }) => args[0].input);

/** As awkward as DynamoDB may be: one key a batch, one row a page, and an empty last page. */
function mockTable() {
  dynamodb.on(BatchGetItemCommand).callsFake(({ RequestItems }) => {
    const [first, ...Keys] = RequestItems.table.Keys;
    return { Responses: { table: [rows.get(idOf(first))].filter(Boolean) }, UnprocessedKeys: { table: { Keys } } };
  });
  dynamodb.on(QueryCommand).callsFake(({ ExpressionAttributeValues: values, ExclusiveStartKey: after }) => {
    const prefix = `${values[':pk'].S} ${values[':prefix']?.S ?? ''}`;
    const row = rows.get([...rows.keys()].sort().find((id) => id.startsWith(prefix) && (!after || id > idOf(after))));
    return { Items: row ? [row] : [], LastEvaluatedKey: row };
  });
  dynamodb.on(PutItemCommand).callsFake(async ({ Item, ExpressionAttributeValues: values }) => {
    if (rows.get(idOf(Item))?.version.N !== values?.[':version'].N) throw awsError('ConditionalCheckFailedException');
    rows.set(idOf(Item), Item);
  });
}

function mockBucket() {
  s3.on(PutObjectCommand).callsFake(({ Key, Body }) => objects.set(Key, Body));
  s3.on(GetObjectCommand).callsFake(async ({ Key, VersionId }) => {
    const content = objects.get(VersionId ? `${Key}?${VersionId}` : Key);
    if (content === undefined) throw awsError(VersionId ? 'NoSuchVersion' : 'NoSuchKey');
    return { Body: { transformToByteArray: async () => new Uint8Array(Buffer.from(content)) } };
  });
}

/** Ends any failure that a test has set up, and keeps the data. */
export function recover() {
  for (const client of [dynamodb, s3, sfn]) client.reset();
  mockTable();
  mockBucket();
  sfn.resolves({});
}

beforeEach(() => {
  for (const data of [rows, objects]) data.clear();
  for (const stream of [stdout, stderr]) stream.mockClear();
  recover();
});
