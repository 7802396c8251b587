import { pMapIterable } from 'p-map';
import { keyPart } from '../../storage/keys.ts';
import { type EndedJob, endJob, failJob } from './end.ts';
import type { JobContext } from './files.ts';
import { type JobRef, type PartRecord, partRecords, readJob } from './job-records.ts';
import { partsOf, resultKey, summaryKey, tallyKey } from './layout.ts';
import { summaryOf } from './summary.ts';
import { createJobTally, mergePacked } from './tally.ts';

const READS_AT_ONCE = 8;

/** It trusts nothing that the Map reports: every part must have its record, its tally and its output. */
export async function assembleJob(context: JobContext, { id }: JobRef): Promise<EndedJob> {
  const { store, files } = context;
  const job = await readJob(store, id);
  if (job.status !== 'tagging' || job.fault) return failJob(context, { id });
  const records = await partRecords(store, id).entries();
  const numbers = Array.from({ length: partsOf(job) }, (_, part) => part);
  const lack = (part: number): Promise<EndedJob> =>
    endJob(context, job, {
      status: 'failed',
      error: `Part ${part + 1} of ${numbers.length} could not be tagged, so there is no result. The log says why. Upload the file again.`,
    });
  const missing = numbers.find((part) => !records.has(keyPart(`${part}`)));
  if (missing !== undefined) return lack(missing);
  const parts = numbers.map((part) => records.get(keyPart(`${part}`)) as PartRecord);

  const tally = createJobTally();
  const read = async (part: number): Promise<[number, Uint8Array | undefined]> => [
    part,
    await files.get(tallyKey(id, part)),
  ];
  for await (const [part, packed] of pMapIterable(numbers, read, { concurrency: READS_AT_ONCE })) {
    if (!packed) return lack(part);
    mergePacked(tally, packed);
  }

  const pieces = parts.map(({ output }) => output);
  const result = { key: resultKey(job), size: pieces.reduce((sum, { size }) => sum + size, 0) };
  await files.concatenate(result.key, pieces);
  const taggingSeconds = parts.reduce((sum, { seconds }) => sum + seconds, 0);
  const summary = summaryOf(job, tally, taggingSeconds);
  await files.put(summaryKey(job), Buffer.from(`${JSON.stringify(summary)}\n`));
  return endJob(context, job, { status: 'succeeded', result, finishedAt: summary.time.finishedAt });
}
