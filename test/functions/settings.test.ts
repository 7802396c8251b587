import { GetAccountSettingsCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { mockClient } from 'aws-sdk-client-mock';
import { expect, test } from 'vitest';
import settings from '../../infra/settings.cjs';
import { jobConcurrencyOfAccount } from '../../scripts/deployment.ts';
import './mock-aws.ts';

const given = (value) => ({ resolveVariable: async () => value });

test("the bucket allows the stack's own origin, and the listed ones as browsers write them", async () => {
  expect(await settings.origins(given('https://App.example.org/, http://localhost:3000'))).toEqual([
    { 'Fn::GetAtt': ['HttpApi', 'ApiEndpoint'] },
    'https://app.example.org',
    'http://localhost:3000',
  ]);
});

test.each([
  [10, null, 4],
  [1000, 50, 50],
])('an account that may run %i functions reserves %s, and gives a job %i', async (quota, inAll, ofAJob) => {
  const AccountLimit = { UnreservedConcurrentExecutions: quota };
  mockClient(LambdaClient).on(GetAccountSettingsCommand).resolves({ AccountLimit });
  const context = given(await jobConcurrencyOfAccount('eu-central-1'));
  expect([await settings.workersInAll(context), await settings.workersOfAJob(context)]).toEqual([inAll, ofAJob]);
});

test.each(['0', 'many', '1.5'])('a concurrency of %s is refused', async (text) => {
  await expect(settings.workersOfAJob(given(text))).rejects.toThrow('Give a whole number');
});
