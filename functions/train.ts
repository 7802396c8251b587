import { stepHandler } from '../lib/aws/step.ts';
import type { Handler } from '../lib/aws/telemetry.ts';
import { type RunPart, trainItem } from '../lib/service/training/steps.ts';

export const handler: Handler<RunPart, { part: number }> = stepHandler(trainItem);
