import type { Store } from '../../storage/store.ts';
import type { JobContext } from './files.ts';
import { isFinished, type JobRecord, jobRecords, partRecords, readJob } from './job-records.ts';
import { partsOf, summaryKey } from './layout.ts';
import type { JobSummary } from './summary.ts';

/** A workflow that is stopped from outside cannot say so. */
const ABANDONED_MS = 3 * 24 * 3_600_000;

export interface ListedJob
  extends Pick<
    JobRecord,
    'id' | 'lang' | 'name' | 'key' | 'status' | 'createdAt' | 'startedAt' | 'finishedAt' | 'error'
  > {
  readonly from: string;
  readonly to: string;
  readonly bytes?: number;
}

export interface JobDetails extends ListedJob {
  readonly progress: { readonly done: number; readonly total: number };
  readonly summary?: JobSummary;
  readonly download?: { readonly url: string; readonly key: string; readonly bytes: number };
}

function listed(job: JobRecord): ListedJob {
  const { id, lang, name, key, status, createdAt, startedAt, finishedAt, error, options, file } = job;
  const { from, to } = options;
  const view = { id, lang, name, key, from, to, status, bytes: file?.size, createdAt, startedAt, finishedAt, error };
  if (isFinished(job) || Date.now() - Date.parse(startedAt ?? createdAt) < ABANDONED_MS) return view;
  return { ...view, status: 'failed', error: `${file ? 'The job was abandoned' : 'No file came'}. Start another.` };
}

/** The latest first. With a language, a page may be short or empty and still have a `next`. */
export async function listJobs(
  store: Store,
  { lang, limit, after }: { readonly lang?: string; readonly limit: number; readonly after?: string },
): Promise<{ items: ListedJob[]; next?: string }> {
  const { items, next } = await jobRecords(store).page({ limit, after });
  const jobs = items.map(({ value }) => value);
  return { items: jobs.filter((job) => !lang || job.lang === lang).map(listed), next };
}

export async function getJob({ store, files }: JobContext, id: string): Promise<JobDetails> {
  const job = await readJob(store, id);
  const total = partsOf(job);
  if (!job.result) return { ...listed(job), progress: { done: (await partRecords(store, id).all()).length, total } };
  const { key, size } = job.result;
  const [summary, kept] = await Promise.all([files.get(summaryKey(job)), files.stat(key)]);
  return {
    ...listed(job),
    progress: { done: total, total },
    summary: summary && JSON.parse(Buffer.from(summary).toString()),
    download: kept && { url: await files.downloadLink(key, id), key, bytes: size },
  };
}
