import { CreateTableCommand, DynamoDBClient } from '@aws-sdk/client-dynamodb';
import {
  CreateBucketCommand,
  HeadObjectCommand,
  PutBucketNotificationConfigurationCommand,
  PutBucketVersioningCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { clientOptions, REGION } from './environment.ts';
import { BUCKETS, idsOf, nameOf, propertiesOf } from './template.ts';

/** The project has no SQS client, and moto checks no signature. */
export async function sqs(url: string, operation: string, input: object) {
  const headers = {
    'content-type': 'application/x-amz-json-1.0',
    'x-amz-target': `AmazonSQS.${operation}`,
    authorization: `AWS4-HMAC-SHA256 Credential=test/20260101/${REGION}/sqs/aws4_request, Signature=test`,
  };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(input) });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return JSON.parse(text || '{}');
}

export async function createTable(url: string, id: string, TableName = nameOf(id)) {
  const { AttributeDefinitions, KeySchema, BillingMode } = propertiesOf(id);
  const command = new CreateTableCommand({ TableName, AttributeDefinitions, KeySchema, BillingMode });
  await new DynamoDBClient(clientOptions(url)).send(command);
}

export async function createBucket(url: string, id: string, Bucket = nameOf(id)) {
  const s3 = new S3Client(clientOptions(url));
  const { VersioningConfiguration } = propertiesOf(id);
  await s3.send(new CreateBucketCommand({ Bucket }));
  await s3.send(new PutBucketVersioningCommand({ Bucket, VersioningConfiguration }));
}

async function notifyQueues(url: string, id: string) {
  const configured = propertiesOf(id).NotificationConfiguration?.QueueConfigurations ?? [];
  const QueueConfigurations = configured.map(({ Event, Queue, Filter }) => ({
    Events: [Event],
    QueueArn: Queue,
    Filter: { Key: { FilterRules: Filter.S3Key.Rules } },
  }));
  const input = { Bucket: nameOf(id), NotificationConfiguration: { QueueConfigurations } };
  await new S3Client(clientOptions(url)).send(new PutBucketNotificationConfigurationCommand(input));
}

export async function createResources(url: string) {
  for (const id of idsOf('SQS::Queue')) await sqs(url, 'CreateQueue', { QueueName: nameOf(id) });
  for (const id of idsOf('DynamoDB::Table')) await createTable(url, id);
  for (const id of BUCKETS) {
    await createBucket(url, id);
    await notifyQueues(url, id);
  }
}

/** S3 names the version in a notification, and moto does not. */
export async function withVersions(url: string, message: string) {
  const event = JSON.parse(message);
  for (const { s3 } of event.Records ?? []) {
    const input = { Bucket: s3.bucket.name, Key: new URLSearchParams(`key=${s3.object.key}`).get('key') };
    s3.object.versionId = (await new S3Client(clientOptions(url)).send(new HeadObjectCommand(input))).VersionId;
  }
  return JSON.stringify(event);
}
