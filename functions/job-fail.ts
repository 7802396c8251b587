import { jobStepHandler } from '../lib/aws/job-step.ts';
import type { Handler } from '../lib/aws/telemetry.ts';
import { type EndedJob, failJob, type JobRef } from '../lib/service/jobs/steps.ts';

export const handler: Handler<JobRef, EndedJob> = jobStepHandler(failJob);
