import type { SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { type Inbox, receiveFile } from '../lib/aws/annotation-files.ts';
import { setting, stackStore } from '../lib/aws/environment.ts';
import { landingsOf } from '../lib/aws/s3-events.ts';
import { count, type Handler, logFailure, logger, observed } from '../lib/aws/telemetry.ts';
import { stackWorkflows } from '../lib/aws/workflows.ts';

const METRICS = { imported: 'FilesImported', rejected: 'FilesRejected', duplicate: 'FilesDuplicate' };

const inbox: Inbox = { bucket: setting('LEXEMA_BUCKET'), store: stackStore(0), workflows: stackWorkflows() };

/** Imports the files that land under annotations/. A bad file is reported; any other failure is tried again. */
export const handler: Handler<SQSEvent, SQSBatchResponse> = observed(async ({ Records }) => {
  const batchItemFailures: SQSBatchResponse['batchItemFailures'] = [];
  for (const { messageId, body } of Records) {
    try {
      for (const landing of landingsOf(body)) {
        const outcome = await receiveFile(inbox, landing);
        logger.info('annotation file', { outcome, versionId: landing.versionId, bytes: landing.size });
        count(METRICS[outcome]);
      }
    } catch (error) {
      logFailure(error);
      batchItemFailures.push({ itemIdentifier: messageId });
    }
  }
  return { batchItemFailures };
});
