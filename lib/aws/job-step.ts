import type { JobContext } from '../service/jobs/files.ts';
import type { JobRef } from '../service/jobs/job-records.ts';
import { stackStore } from './environment.ts';
import { stackFiles } from './stack-files.ts';
import { type Handler, logger, observed } from './telemetry.ts';

const optionalNumber = (name: string): number | undefined => Number(process.env[name]) || undefined;

export function stackJobContext(): JobContext {
  return {
    store: stackStore(0),
    files: stackFiles(),
    shardSize: optionalNumber('LEXEMA_SHARD_SIZE'),
    planMs: optionalNumber('LEXEMA_PLAN_MS'),
  };
}

/** The handler of one step of a bulk job. */
export function jobStepHandler<Input extends JobRef, Output>(
  step: (context: JobContext, input: Input) => Promise<Output>,
): Handler<Input, Output> {
  const context = stackJobContext();
  return observed(async (input) => {
    logger.info('step', { job: input.id });
    return step(context, input);
  });
}
