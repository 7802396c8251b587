import { Command } from 'commander';
import { describeDeployment, jobConcurrencyOfAccount } from './deployment.ts';
import { osls, packageStack } from './stack.ts';

const { stage, region, param } = new Command('npm run deploy --')
  .option('--stage <name>', 'the stack is lexema-STAGE', 'dev')
  .option('--region <name>', 'the AWS region', process.env.AWS_REGION || 'eu-central-1')
  .option('--param <name=value...>', 'corsOrigins, jwtIssuer, jwtAudience, alarmEmail or jobConcurrency')
  .parse()
  .opts<{ stage: string; region: string; param?: string[] }>();

const args = ['--stage', stage, '--region', region, ...(param ?? []).map((pair) => `--param=${pair}`)];
if (!param?.some((pair) => pair.startsWith('jobConcurrency='))) {
  process.env.LEXEMA_JOB_CONCURRENCY ||= await jobConcurrencyOfAccount(region);
}
packageStack(args);
osls(['deploy', ...args]);
console.log(await describeDeployment(`lexema-${stage}`, region));
