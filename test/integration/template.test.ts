import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import validateMachine from 'asl-validator';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LANGUAGE_CODES } from '../../lib/languages/index.ts';
import { INBOX, SCRATCH } from '../../lib/service/jobs/files.ts';
import { REGION, ROOT, tool } from './harness/environment.ts';
import { grantsOf } from './harness/permissions.ts';
import { arnOf, BUCKETS, idsOf, propertiesOf, roleOf, TEMPLATE, template, ZIP } from './harness/template.ts';

const functions = idsOf('Lambda::Function');
const KEPT = { DeletionPolicy: 'Retain', UpdateReplacePolicy: 'Retain' };

test('cfn-lint passes', () => {
  // W3005: osls adds a DependsOn where a reference already implies it.
  const args = ['-c', 'from cfnlint.runner import main; main()', '-r', REGION, '-i', 'W3005', '-t', TEMPLATE];
  const { status, stdout, stderr } = spawnSync(tool('python'), args, { encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
});

test.each(idsOf('StepFunctions::StateMachine'))('asl-validator passes %s', (id) => {
  expect(validateMachine(propertiesOf(id).Definition).errors).toEqual([]);
});

test('the zip holds every handler and model, within the limits of Lambda', () => {
  const zip = readFileSync(ZIP);
  const sizes = new Map();
  unzipSync(zip, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  const models = LANGUAGE_CODES.flatMap((lang) => [
    `examples/${lang}-probes.tsv`,
    `examples/${lang}-lvc-probes.tsv`,
    ...readdirSync(join(ROOT, 'models', lang)).map((file) => `${lang}/${file}`),
  ]);
  const handlers = functions.map((id) => propertiesOf(id).Handler.replace(/handler$/, 'mjs'));
  const wanted = [...handlers, ...models.map((file) => `build/lambda/models/${file}`)];
  expect(wanted.filter((path) => !sizes.has(path))).toEqual([]);
  expect(zip.length).toBeLessThan(50e6);
  expect([...sizes.values()].reduce((sum, size) => sum + size)).toBeLessThan(250e6);
});

test.each(BUCKETS)('%s is private, encrypted, versioned, TLS-only, kept, and has no fixed name', (id) => {
  const bucket = propertiesOf(id);
  expect(template.Resources[id]).toMatchObject(KEPT);
  expect(bucket.BucketName).toBeUndefined();
  expect(Object.values(bucket.PublicAccessBlockConfiguration)).toEqual([true, true, true, true]);
  expect(bucket.BucketEncryption.ServerSideEncryptionConfiguration).toHaveLength(1);
  expect(bucket.VersioningConfiguration.Status).toBe('Enabled');
  expect(template.Resources[`${id}Policy`]).toMatchObject(KEPT);
  expect(propertiesOf(`${id}Policy`).PolicyDocument.Statement).toMatchObject([
    {
      Effect: 'Deny',
      Resource: [arnOf(id), `${arnOf(id)}/*`],
      Condition: { Bool: { 'aws:SecureTransport': 'false' } },
    },
  ]);
});

test("only the inbox starts jobs, only scratch expires, and the stack's own page may upload", () => {
  const { NotificationConfiguration, LifecycleConfiguration } = propertiesOf('CorpusBucket');
  expect(NotificationConfiguration.QueueConfigurations).toMatchObject([
    { Filter: { S3Key: { Rules: [{ Name: 'prefix', Value: INBOX }] } } },
  ]);
  const { Rules } = LifecycleConfiguration;
  expect(Rules.filter((rule) => rule.ExpirationInDays || rule.NoncurrentVersionExpiration)).toMatchObject([
    { Prefix: SCRATCH, ExpirationInDays: 7, NoncurrentVersionExpiration: { NoncurrentDays: 1 } },
  ]);
  expect(Rules.find((rule) => !rule.Prefix)).toHaveProperty('AbortIncompleteMultipartUpload');
  expect(template.Resources.CorpusBucket.Properties.CorsConfiguration.CorsRules).toMatchObject([
    { AllowedOrigins: [{ 'Fn::GetAtt': ['HttpApi', 'ApiEndpoint'] }], AllowedMethods: ['GET', 'PUT'] },
  ]);
});

test('the table can be recovered, is kept, and has no fixed name', () => {
  expect(template.Resources.StoreTable).toMatchObject(KEPT);
  expect(propertiesOf('StoreTable').TableName).toBeUndefined();
  expect(propertiesOf('StoreTable').PointInTimeRecoverySpecification.PointInTimeRecoveryEnabled).toBe(true);
});

test('the stage is throttled, and the outputs name the URL and the store', () => {
  expect(template.Resources.HttpApiStage.Properties.DefaultRouteSettings.ThrottlingRateLimit).toBeGreaterThan(0);
  expect(Object.keys(template.Outputs)).toEqual(expect.arrayContaining(['ApiUrl', 'StoreBucket', 'StoreTable']));
});

test('no role is shared or left over', () => {
  const users = [...functions, ...idsOf('StepFunctions::StateMachine')];
  expect(users.map(roleOf).sort()).toEqual(idsOf('IAM::Role').sort());
});

test.each(functions)("beside its handler's calls, the role of %s allows only what Lambda does for it", (id) => {
  const role = propertiesOf(roleOf(id));
  expect(role.ManagedPolicyArns).toBeUndefined();
  expect(role.Policies.map(({ PolicyName }) => PolicyName)).toEqual(['runtime', 'handler']);
  const on = (resource, ...actions) => (resource ? actions.map((action) => ({ action, resource })) : []);
  const source = idsOf('Lambda::EventSourceMapping')
    .map(propertiesOf)
    .find(({ FunctionName }) => FunctionName === arnOf(id));
  expect(grantsOf(roleOf(id), 'runtime')).toEqual([
    ...on(arnOf(id.replace('LambdaFunction', 'LogGroup')), 'logs:CreateLogStream', 'logs:PutLogEvents'),
    ...on(source?.EventSourceArn, 'sqs:ReceiveMessage', 'sqs:DeleteMessage', 'sqs:GetQueueAttributes'),
    ...on(propertiesOf(id).DeadLetterConfig?.TargetArn, 'sqs:SendMessage'),
  ]);
});
