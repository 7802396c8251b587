import type { IncomingMessage } from 'node:http';
import { ACCOUNT, REGION } from './environment.ts';
import { propertiesOf } from './template.ts';

export interface Call {
  readonly action: string;
  readonly resource: string;
}

export const callerOf = ({ headers, url }: IncomingMessage) => {
  const ofLink = new URL(url, 'http://127.0.0.1').searchParams.get('X-Amz-Credential');
  const [caller, , , service] =
    (ofLink ?? /Credential=([^,]+)/.exec(headers.authorization ?? '')?.[1])?.split('/') ?? [];
  return { caller, service, operation: headers['x-amz-target']?.split('.')[1] };
};

function s3Needs({ method, url, headers }: IncomingMessage, body?: Buffer): Call[] {
  const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
  const [bucket, ...key] = decodeURIComponent(pathname).slice(1).split('/');
  const listing = { action: 's3:ListBucket', resource: `arn:aws:s3:::${bucket}` };
  if (searchParams.has('delete')) {
    const keys = [...String(body).matchAll(/<Key>(.*?)<\/Key>/g)];
    return keys.map(([, key]) => ({ action: 's3:DeleteObject', resource: `${listing.resource}/${key}` }));
  }
  if (key.join('') === '') return [method === 'GET' ? listing : { ...listing, action: `s3:${method} bucket` }];
  const resource = `${listing.resource}/${key.join('/')}`;
  if (method === 'GET' || method === 'HEAD') {
    const read = { action: searchParams.has('versionId') ? 's3:GetObjectVersion' : 's3:GetObject', resource };
    if (searchParams.has('X-Amz-Signature')) return [read];
    // Any key may be missing, and S3 says so only to those who may list the bucket. Others get a 403.
    return [read, listing];
  }
  if (method === 'DELETE') {
    return [{ action: searchParams.has('uploadId') ? 's3:AbortMultipartUpload' : 's3:DeleteObject', resource }];
  }
  const source = headers['x-amz-copy-source']?.replace(/^\/?/, '/');
  const reads = source ? s3Needs({ method: 'GET', url: source, headers: {} }) : [];
  return [{ action: 's3:PutObject', resource }, ...reads];
}

/** The permissions that AWS would ask for this request. */
export function needsOf(request: IncomingMessage, body: Buffer): Call[] {
  const { service, operation } = callerOf(request);
  if (service === 's3') return s3Needs(request, body);
  const action = `${service}:${operation}`;
  const { TableName, RequestItems, stateMachineArn, executionArn } = JSON.parse(body);
  if (service !== 'dynamodb') return [{ action, resource: stateMachineArn ?? executionArn }];
  const tables = RequestItems ? Object.keys(RequestItems) : [TableName];
  return tables.map((table) => ({ action, resource: `arn:aws:dynamodb:${REGION}:${ACCOUNT}:table/${table}` }));
}

/** Each pair of action and resource that the role's named policy allows. */
export function grantsOf(role: string, policy: string): Call[] {
  return propertiesOf(role)
    .Policies.filter(({ PolicyName }) => PolicyName === policy)
    .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
    .flatMap(({ Action, Resource }) =>
      [Action].flat().flatMap((action) => [Resource].flat().map((resource) => ({ action, resource }))),
    );
}

/** The only wildcard that counts is one after a folder of a bucket, so a broader grant shows as unused. */
const allows = (grant: Call, call: Call) =>
  grant.action === call.action &&
  (/:::[^/*]+\/[^*]+\/\*$/.test(grant.resource)
    ? call.resource.startsWith(grant.resource.slice(0, -1))
    : grant.resource === call.resource);

export function compare(grants: Call[], calls: Call[]) {
  const listed = (some: Call[]) => [...new Set(some.map(({ action, resource }) => `${action} ${resource}`))];
  return {
    denied: listed(calls.filter((call) => !grants.some((grant) => allows(grant, call)))),
    unused: listed(grants.filter((grant) => !calls.some((call) => allows(grant, call)))),
  };
}
