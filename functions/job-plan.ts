import { jobStepHandler } from '../lib/aws/job-step.ts';
import type { Handler } from '../lib/aws/telemetry.ts';
import { type JobRef, type PlannedJob, planJob } from '../lib/service/jobs/steps.ts';

export const handler: Handler<JobRef, PlannedJob> = jobStepHandler(planJob);
