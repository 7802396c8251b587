import type { SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { type Inbox, receiveFile } from '../lib/aws/annotation-files.ts';
import { setting, stackStore } from '../lib/aws/environment.ts';
import { landingHandler } from '../lib/aws/landings.ts';
import { count, type Handler, logger } from '../lib/aws/telemetry.ts';
import { stackWorkflows } from '../lib/aws/workflows.ts';

const METRICS = { imported: 'FilesImported', rejected: 'FilesRejected', duplicate: 'FilesDuplicate' };

const inbox: Inbox = { bucket: setting('LEXEMA_BUCKET'), store: stackStore(0), workflows: stackWorkflows() };

/** Imports the files that land under annotations/. A bad file is reported; any other failure is tried again. */
export const handler: Handler<SQSEvent, SQSBatchResponse> = landingHandler(async (landing) => {
  const outcome = await receiveFile(inbox, landing);
  logger.info('annotation file', { outcome, versionId: landing.versionId, bytes: landing.size });
  count(METRICS[outcome]);
});
