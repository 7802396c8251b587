import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACCOUNT, REGION, ROOT } from './environment.ts';

export const TEMPLATE = join(ROOT, '.serverless/cloudformation-template-update-stack.json');
export const ZIP = join(ROOT, '.serverless/lexema.zip');

export const template = JSON.parse(readFileSync(TEMPLATE, 'utf8'));

const PSEUDO = { 'AWS::AccountId': ACCOUNT, 'AWS::Region': REGION, 'AWS::Partition': 'aws' };

/** Resources are named after their logical ids. */
export const nameOf = (id: string) => id.toLowerCase();

export function arnOf(id: string): string {
  const [name, where] = [nameOf(id), `${REGION}:${ACCOUNT}`];
  const arn = {
    'AWS::S3::Bucket': `s3:::${name}`,
    'AWS::DynamoDB::Table': `dynamodb:${where}:table/${name}`,
    'AWS::SQS::Queue': `sqs:${where}:${name}`,
    'AWS::Lambda::Function': `lambda:${where}:function:${name}`,
    'AWS::StepFunctions::StateMachine': `states:${where}:stateMachine:${name}`,
    'AWS::IAM::Role': `iam::${ACCOUNT}:role/${name}`,
    'AWS::Logs::LogGroup': `logs:${where}:log-group:${name}:*`,
  }[template.Resources[id].Type];
  if (!arn) throw new Error(`The harness knows no ARN for ${id}.`);
  return `arn:aws:${arn}`;
}

function reference(id: string, attribute?: string): string {
  if (id in PSEUDO) return PSEUDO[id];
  const byArn = attribute === 'Arn' || (!attribute && template.Resources[id].Type.endsWith('::StateMachine'));
  return byArn ? arnOf(id) : nameOf(id);
}

/** Evaluates the intrinsic functions that infra/ uses. */
function resolve(value) {
  if (Array.isArray(value)) return value.map(resolve);
  if (value === null || typeof value !== 'object') return value;
  if (value.Ref) return reference(value.Ref);
  if (value['Fn::GetAtt']) return reference(...value['Fn::GetAtt']);
  if (value['Fn::Sub']) return value['Fn::Sub'].replace(/\$\{(.+?)\}/g, (_, name) => reference(...name.split('.')));
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, resolve(inner)]));
}

export const propertiesOf = (id: string) => resolve(template.Resources[id].Properties);

export const idsOf = (type: string) =>
  Object.keys(template.Resources).filter((id) => template.Resources[id].Type === `AWS::${type}`);

/** jobs.test.ts holds these to their roles, and service.test.ts the rest. */
export const isOfJobs = (id: string) => /^(Job|Inbox)/.test(id);

export const roleOf = (id: string) => {
  const { Role, RoleArn } = template.Resources[id].Properties;
  return (Role ?? RoleArn)['Fn::GetAtt'][0];
};

/** Not the one that osls adds for the zip. */
export const BUCKETS = idsOf('S3::Bucket').filter((id) => id !== 'ServerlessDeploymentBucket');
