import { randomUUID } from 'node:crypto';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { S3Client } from '@aws-sdk/client-s3';
import { afterAll } from 'vitest';
import { openAwsStore } from '../../lib/storage/aws.ts';
import { storeContract } from '../storage/contract.ts';
import { clientOptions } from './harness/environment.ts';
import { startMoto } from './harness/moto.ts';
import { createBucket, createTable } from './harness/resources.ts';

const moto = await startMoto();
afterAll(moto.stop);

storeContract('S3 and DynamoDB, as the template declares them', async () => {
  const name = `lexema-${randomUUID()}`;
  await createBucket(moto.url, 'StoreBucket', name);
  await createTable(moto.url, 'StoreTable', name);
  const options = clientOptions(moto.url);
  const clients = { s3: new S3Client(options), dynamodb: new DynamoDBClient(options) };
  return openAwsStore({ bucket: name, table: name }, clients);
});
