import { spawnSync } from 'node:child_process';

// Packaging needs no account. These settings keep the AWS SDK from looking for one, and the tool from calling home.
const OFFLINE = {
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_ACCESS_KEY_ID: 'offline',
  AWS_SECRET_ACCESS_KEY: 'offline',
  AWS_REGION: process.env.AWS_REGION ?? 'eu-central-1',
  AWS_PROFILE: undefined,
  AWS_ENDPOINT_URL: 'http://127.0.0.1:9',
  SLS_TELEMETRY_DISABLED: '1',
  SLS_NOTIFICATIONS_MODE: 'off',
};

const { status } = spawnSync(
  process.execPath,
  ['infra/node_modules/osls/bin/serverless.js', 'package', ...process.argv.slice(2)],
  { env: { ...process.env, ...OFFLINE }, stdio: 'inherit' },
);
process.exitCode = status ?? 1;
