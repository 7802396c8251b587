import { handle } from 'hono/aws-lambda';
import { stackStore } from '../lib/aws/environment.ts';
import { corpusOrigin, stackFiles } from '../lib/aws/stack-files.ts';
import { logger } from '../lib/aws/telemetry.ts';
import { stackWorkflows } from '../lib/aws/workflows.ts';
import { accessFromEnvironment } from '../lib/http/access/policy.ts';
import { createApp } from '../lib/http/app.ts';

const files = stackFiles();

/** Answers API Gateway's HTTP API events. The gateway lets everyone through: the app checks who calls. */
export const handler: ReturnType<typeof handle> = handle(
  createApp({
    store: stackStore(),
    files,
    corpusOrigin: () => corpusOrigin(files),
    workflows: stackWorkflows(),
    access: accessFromEnvironment(),
    log: logger,
  }),
);
