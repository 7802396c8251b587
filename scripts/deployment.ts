import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { GetAccountSettingsCommand, LambdaClient } from '@aws-sdk/client-lambda';

const JOB_CONCURRENCY = 50;
/** Lambda refuses a reserve that leaves the account's other functions fewer. */
const LEAST_UNRESERVED = 100;

/** The default of `jobConcurrency`. It is empty where the account's quota allows no reserve. */
export async function jobConcurrencyOfAccount(region: string): Promise<string> {
  const { AccountLimit } = await new LambdaClient({ region }).send(new GetAccountSettingsCommand());
  const spare = (AccountLimit?.UnreservedConcurrentExecutions ?? 0) - LEAST_UNRESERVED;
  return spare >= JOB_CONCURRENCY ? String(JOB_CONCURRENCY) : '';
}

/** What a user needs next, once the stack is up. */
export async function describeDeployment(stack: string, region: string): Promise<string> {
  const { Stacks } = await new CloudFormationClient({ region }).send(new DescribeStacksCommand({ StackName: stack }));
  const output = (name: string): string => {
    const value = Stacks?.[0]?.Outputs?.find(({ OutputKey }) => OutputKey === name)?.OutputValue;
    if (!value) throw new Error(`The stack ${stack} has no output ${name}. See its events in CloudFormation.`);
    return value;
  };
  return `
Lexema is at ${output('ApiUrl')}
Annotation files go to s3://${output('StoreBucket')}/annotations/LANG/
Corpora go to s3://${output('CorpusBucket')}/inbox/LANG/

Every route but /v1/health needs a key. Make one, and try it:

  export AWS_REGION=${region}
  KEY=$(npm start -- keys create me --scope administer --store aws://${stack})
  curl ${output('ApiUrl')}/v1/tag -H "Authorization: Bearer $KEY" \\
    --json '{"lang": "en", "text": "She made a decision."}'
`;
}
