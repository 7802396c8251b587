import { randomUUID } from 'node:crypto';
import { CloudFormationClient, CreateStackCommand } from '@aws-sdk/client-cloudformation';
import { CreateTableCommand, DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { CreateBucketCommand, S3Client } from '@aws-sdk/client-s3';
import { afterAll, expect, test, vi } from 'vitest';
import { tag, trainSenses } from '../../lib/index.ts';
import { copyStore } from '../../lib/service/transfer/copy-store.ts';
import { openStore } from '../../lib/storage/embedded.ts';
import { StorageError } from '../../lib/storage/errors.ts';
import { scratchFolder } from '../cli/lexema.ts';
import { DEVICE, MOUSE_LINES } from '../service/mouse-lines.ts';
import { awsEnvironment } from './harness/environment.ts';
import { startMoto } from './harness/moto.ts';

const moto = await startMoto();
afterAll(moto.stop);
for (const [name, value] of Object.entries(awsEnvironment(moto.url))) vi.stubEnv(name, value);
vi.stubEnv('AWS_PROFILE', undefined);

async function createBucketAndTable() {
  const name = `store-${randomUUID()}`;
  await new S3Client().send(new CreateBucketCommand({ Bucket: name }));
  await new DynamoDBClient().send(
    new CreateTableCommand({
      TableName: name,
      BillingMode: 'PAY_PER_REQUEST',
      AttributeDefinitions: ['pk', 'sk'].map((AttributeName) => ({ AttributeName, AttributeType: 'S' })),
      KeySchema: [
        { AttributeName: 'pk', KeyType: 'HASH' },
        { AttributeName: 'sk', KeyType: 'RANGE' },
      ],
    }),
  );
  return { bucket: name, table: name };
}

test('a model travels to a stack and back', async () => {
  const { bucket, table } = await createBucketAndTable();
  const template = {
    Resources: { Queue: { Type: 'AWS::SQS::Queue' } },
    Outputs: { StoreBucket: { Value: bucket }, StoreTable: { Value: table } },
  };
  const stack = `stack-${randomUUID()}`;
  await new CloudFormationClient().send(
    new CreateStackCommand({ StackName: stack, TemplateBody: JSON.stringify(template) }),
  );
  const [laptop, other] = [scratchFolder(), scratchFolder()];
  await trainSenses(MOUSE_LINES, { lang: 'hu', store: laptop });
  await copyStore(laptop, `aws://${stack}`);
  await copyStore(`aws://${bucket}/${table}`, other);
  const answer = await tag(DEVICE, { lang: 'hu', store: laptop });
  expect(answer.sentences[0].tokens[2].sense.id).toBe('eszköz');
  for (const store of [`aws://${stack}`, other]) expect(await tag(DEVICE, { lang: 'hu', store })).toEqual(answer);
});

test('a stack, table or bucket that does not exist is a failure, not an empty store', async () => {
  await expect(tag(DEVICE, { lang: 'hu', store: 'aws://absent' })).rejects.toThrow(/aws:\/\/absent.*does not exist/);
  await expect(tag(DEVICE, { lang: 'hu', store: 'aws://absent/absent' })).rejects.toThrow(StorageError);
  await expect(openStore('aws://absent/absent').blobs.get('a')).rejects.toThrow(StorageError);
});
