import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const REGION = 'eu-central-1';
/** The account that moto gives every caller. */
export const ACCOUNT = '123456789012';

/** A program that scripts/aws-tools.sh has installed. */
export const tool = (name: string) => join(process.env.LEXEMA_AWS_TOOLS ?? join(ROOT, '.cache/aws-tools'), 'bin', name);

/** Keeps an AWS SDK on loopback. The proxy tells callers apart by their key. */
export const awsEnvironment = (endpoint: string, caller = 'test') => ({
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_ACCESS_KEY_ID: caller,
  AWS_SECRET_ACCESS_KEY: 'test',
  AWS_REGION: REGION,
  AWS_DEFAULT_REGION: REGION,
  AWS_ENDPOINT_URL: endpoint,
});

export const clientOptions = (endpoint: string) => ({
  endpoint,
  region: REGION,
  credentials: { accessKeyId: 'test', secretAccessKey: 'test' },
});
