import { jobStepHandler } from '../lib/aws/job-step.ts';
import type { Handler } from '../lib/aws/telemetry.ts';
import { type JobPart, tagJobShard } from '../lib/service/jobs/steps.ts';

export const handler: Handler<JobPart, { part: number }> = jobStepHandler(tagJobShard);
