import { CloudFormationClient } from '@aws-sdk/client-cloudformation';
import { mockClient } from 'aws-sdk-client-mock';
import { expect, test } from 'vitest';
import { describeDeployment } from '../../scripts/deployment.ts';
import { awsEnvironment } from '../integration/harness/environment.ts';

Object.assign(process.env, awsEnvironment('http://127.0.0.1:9'));
const cloudFormation = mockClient(CloudFormationClient);

test('a deployment ends with the URL and the way to a key', async () => {
  const Outputs = [
    { OutputKey: 'ApiUrl', OutputValue: 'https://api.example.org' },
    { OutputKey: 'StoreBucket', OutputValue: 'bucket' },
    { OutputKey: 'CorpusBucket', OutputValue: 'corpora' },
  ];
  cloudFormation.resolves({ Stacks: [{ Outputs }] });
  const message = await describeDeployment('lexema-prod', 'eu-west-1');
  expect(message).toContain('curl https://api.example.org/v1/tag');
  expect(message).toMatch(/AWS_REGION=eu-west-1\n.*keys create .* --store aws:\/\/lexema-prod/);
});

test('a stack with no URL is not passed off as deployed', async () => {
  cloudFormation.resolves({ Stacks: [{}] });
  await expect(describeDeployment('lexema-prod', 'eu-west-1')).rejects.toThrow('no output ApiUrl');
});
