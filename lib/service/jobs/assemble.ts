import { pMapIterable } from 'p-map';
import { StorageError } from '../../storage/errors.ts';
import { keyPart } from '../../storage/keys.ts';
import { type EndedJob, endJob, failJob, UNEXPLAINED } from './end.ts';
import type { JobContext, JobFiles } from './files.ts';
import { type JobRef, type PartRecord, partRecords, readJob } from './job-records.ts';
import { partsOf, resultKey, summaryKey, tallyKey } from './layout.ts';
import { summaryOf } from './summary.ts';
import { createJobTally, type JobTally, mergePacked } from './tally.ts';

const READS_AT_ONCE = 8;

async function mergedTally(files: JobFiles, id: string, parts: readonly number[]): Promise<JobTally> {
  const tally = createJobTally();
  const read = (part: number): Promise<Uint8Array | undefined> => files.get(tallyKey(id, part));
  for await (const packed of pMapIterable(parts, read, { concurrency: READS_AT_ONCE })) {
    if (!packed) throw new StorageError('The counts of a part of the job are lost.');
    mergePacked(tally, packed);
  }
  return tally;
}

/** It trusts nothing that the Map reports: every part must have its record, and an output of the recorded size. */
export async function assembleJob(context: JobContext, { id }: JobRef): Promise<EndedJob> {
  const { store, files } = context;
  const job = await readJob(store, id);
  if (job.status !== 'tagging' || job.fault) return failJob(context, { id });
  const records = await partRecords(store, id).entries();
  const numbers = Array.from({ length: partsOf(job) }, (_, part) => part);
  const missing = numbers.find((part) => !records.has(keyPart(`${part}`)));
  if (missing !== undefined) {
    const error = `Part ${missing + 1} of ${numbers.length} could not be tagged. ${UNEXPLAINED}`;
    return endJob(context, job, { status: 'failed', error });
  }
  const parts = numbers.map((part) => records.get(keyPart(`${part}`)) as PartRecord);

  const pieces = parts.map(({ output }) => output);
  const result = { key: resultKey(job), size: pieces.reduce((sum, { size }) => sum + size, 0) };
  const [tally] = await Promise.all([mergedTally(files, id, numbers), files.concatenate(result.key, pieces)]);
  const taggingSeconds = parts.reduce((sum, { seconds }) => sum + seconds, 0);
  const summary = summaryOf(job, tally, taggingSeconds);
  await files.put(summaryKey(job), Buffer.from(`${JSON.stringify(summary)}\n`));
  return endJob(context, job, { status: 'succeeded', result, finishedAt: summary.time.finishedAt });
}
