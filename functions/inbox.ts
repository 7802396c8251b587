import type { SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { stackJobContext } from '../lib/aws/job-step.ts';
import { landingHandler } from '../lib/aws/landings.ts';
import { type Handler, logger } from '../lib/aws/telemetry.ts';
import { stackWorkflows } from '../lib/aws/workflows.ts';
import { jobForObject } from '../lib/service/jobs/jobs.ts';

const context = stackJobContext();
const workflows = stackWorkflows();

/** Starts one job for each version of a file that lands under inbox/. */
export const handler: Handler<SQSEvent, SQSBatchResponse> = landingHandler(async ({ key, versionId, size }) => {
  const job = await jobForObject(context, workflows, { key, version: versionId });
  logger.info(job ? 'corpus' : 'no corpus', { job: job?.id, versionId, bytes: size });
});
