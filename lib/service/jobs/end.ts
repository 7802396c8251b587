import { InputError } from '../../document/errors.ts';
import type { JobContext } from './files.ts';
import { changeJob, type JobRecord, type JobRef, readJob, scratchOf } from './job-records.ts';

const MAX_MESSAGE_LENGTH = 2000;

export const UNEXPLAINED: string =
  'A step failed each time that it was tried, through no fault of the file. The log says why. Upload the file again.';

export type EndedJob = Pick<JobRecord, 'id' | 'status'>;

/** The message of a fault in the input. It names options as the API does. Any other error is thrown on, so that the step is retried. */
export function faultOf(error: unknown): string {
  if (!(error instanceof InputError)) throw error;
  return error.message
    .slice(0, MAX_MESSAGE_LENGTH)
    .replace(/ --(columns|encoding|from|to|lines|reanalyse)\b/g, ' "$1"');
}

/** A job that has already ended keeps its outcome, and only has its scratch files removed. */
export async function endJob(
  { store, files }: JobContext,
  job: JobRecord,
  outcome: Pick<JobRecord, 'status' | 'error' | 'result' | 'finishedAt'>,
): Promise<EndedJob> {
  const { id, status } = await changeJob(store, job, () => ({ finishedAt: new Date().toISOString(), ...outcome }));
  await files.removeAll(scratchOf(id));
  return { id, status };
}

export async function failJob(context: JobContext, { id }: JobRef): Promise<EndedJob> {
  const job = await readJob(context.store, id);
  return endJob(context, job, { status: 'failed', error: job.fault?.message ?? UNEXPLAINED });
}
