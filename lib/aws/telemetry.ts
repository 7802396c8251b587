import { Logger } from '@aws-lambda-powertools/logger';
import { Metrics } from '@aws-lambda-powertools/metrics';
import type { Context } from 'aws-lambda';
import { describeFailure } from '../http/request-log.ts';

/** Users' text never goes here: no sentence, lemma, file name or error message. */
export const logger: Logger = new Logger();

const metrics = new Metrics({ namespace: 'Lexema' });

/** CloudWatch reads metrics from the log, so this makes no call. */
export function count(name: string, value: number = 1): void {
  metrics.addMetric(name, 'Count', value).publishStoredMetrics();
}

export function logFailure(error: unknown): void {
  logger.error('failed', describeFailure(error as Error));
}

export type Handler<Event, Result> = (event: Event, context: Context) => Promise<Result>;

/** Lambda logs what a handler throws. A message may quote the user's text, so only the error's name gets out. */
export function observed<Event, Result>(work: (event: Event) => Promise<Result>): Handler<Event, Result> {
  return async (event, context) => {
    logger.addContext(context);
    try {
      return await work(event);
    } catch (error) {
      logFailure(error);
      const { name } = error as Error;
      throw Object.assign(new Error(`See request ${context.awsRequestId} in the function's log.`), { name });
    }
  };
}
