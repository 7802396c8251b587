import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import type { S3Client } from '@aws-sdk/client-s3';
import { clientSettings } from './aws-settings.ts';
import { DynamoTable } from './dynamo-table.ts';
import { blobsAt, lazily, RECHECK_MS, type Store, tableAt } from './store.ts';

export interface AwsStoreOptions {
  readonly bucket: string;
  readonly table: string;
  /** See `Store`. A trainer passes 0, so that it builds on what another has just published. */
  readonly recheckMs?: number;
}

export interface AwsClients {
  readonly s3?: S3Client;
  readonly dynamodb?: DynamoDBClient;
}

/** Open it once a process: what is cached belongs to the object. */
export function openAwsStore(
  { bucket, table, recheckMs = RECHECK_MS }: AwsStoreOptions,
  { s3, dynamodb = new DynamoDBClient(clientSettings()) }: AwsClients = {},
): Store {
  const records = new DynamoTable(table, dynamodb);
  // Most cold starts fetch no file, and need not load the S3 client.
  const files = lazily(async () => (await import('./s3-blobs.ts')).s3Blobs(bucket, s3));
  return {
    blobs: blobsAt(`The bucket ${bucket}`, files),
    table: tableAt(`The table ${table}`, () => records),
    remote: { recheckMs },
  };
}
