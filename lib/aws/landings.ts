import type { SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { type Landing, landingsOf } from './s3-events.ts';
import { type Handler, logFailure, observed } from './telemetry.ts';

/** The handler of a queue of S3 notifications. Only a message whose `receive` throws goes back to the queue. */
export function landingHandler(receive: (landing: Landing) => Promise<void>): Handler<SQSEvent, SQSBatchResponse> {
  return observed(async ({ Records }) => {
    const batchItemFailures: SQSBatchResponse['batchItemFailures'] = [];
    for (const { messageId, body } of Records) {
      try {
        for (const landing of landingsOf(body)) await receive(landing);
      } catch (error) {
        logFailure(error);
        batchItemFailures.push({ itemIdentifier: messageId });
      }
    }
    return { batchItemFailures };
  });
}
