import type { ScheduledEvent } from 'aws-lambda';
import { stackStore } from '../lib/aws/environment.ts';
import { type Handler, logger, observed } from '../lib/aws/telemetry.ts';
import { stackWorkflows } from '../lib/aws/workflows.ts';
import { LANGUAGE_CODES } from '../lib/languages/index.ts';
import { scheduledRunId } from '../lib/service/training/run-records.ts';
import { requestRun } from '../lib/service/training/runs.ts';

const store = stackStore(0);
const workflows = stackWorkflows();

/** Trains what is still stale, such as models that an upgrade has outdated or a failed run has left. */
export const handler: Handler<ScheduledEvent, void> = observed(async ({ time }) => {
  for (const lang of LANGUAGE_CODES) {
    const { id } = await requestRun(store, workflows, lang, 'schedule', scheduledRunId(time, lang));
    logger.info('run started', { run: id, lang });
  }
});
