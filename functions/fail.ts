import { stepHandler } from '../lib/aws/step.ts';
import type { Handler } from '../lib/aws/telemetry.ts';
import type { RunRef } from '../lib/service/training/run-records.ts';
import { type EndedRun, failRun } from '../lib/service/training/steps.ts';

export const handler: Handler<RunRef, EndedRun> = stepHandler(failRun);
