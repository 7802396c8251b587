import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../lib/document/errors.ts';
import { accessFromEnvironment } from '../lib/http/access/policy.ts';

// Packaging needs no account. These settings keep the AWS SDK from looking for one.
const OFFLINE = {
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_ACCESS_KEY_ID: 'offline',
  AWS_SECRET_ACCESS_KEY: 'offline',
  AWS_PROFILE: undefined,
  AWS_ENDPOINT_URL: 'http://127.0.0.1:9',
};

const ZIP = '.serverless/lexema.zip';
const TEMPLATE = '.serverless/cloudformation-template-update-stack.json';
const MAX_ZIP_MB = 50;

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Runs the Serverless command without its calls home, and ends this process if it fails. */
export function osls(args: readonly string[], env: NodeJS.ProcessEnv = {}): void {
  const { status } = spawnSync(process.execPath, ['infra/node_modules/osls/bin/serverless.js', ...args], {
    env: { ...process.env, SLS_TELEMETRY_DISABLED: '1', SLS_NOTIFICATIONS_MODE: 'off', ...env },
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Writes the zip and the template, and refuses what would fail only once it is deployed. */
export function packageStack(args: readonly string[]): void {
  osls(['package', ...args], OFFLINE);
  const megabytes = statSync(ZIP).size / 1e6;
  console.error(`${ZIP}: ${megabytes.toFixed(1)} MB of the ${MAX_ZIP_MB} MB that Lambda allows.`);
  if (megabytes > MAX_ZIP_MB) stop('The zip is too large. Remove or shrink files under models/.');
  const { Resources } = JSON.parse(readFileSync(TEMPLATE, 'utf8'));
  try {
    accessFromEnvironment(Resources.ApiLambdaFunction.Properties.Environment.Variables);
  } catch (error) {
    if (error instanceof InputError) stop(error.message);
    throw error;
  }
}
