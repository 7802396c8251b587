import { digestOf, latestFirstId } from '../../storage/keys.ts';
import type { Workflows } from '../training/workflows.ts';
import { INBOX, type JobContext, LINK_SECONDS, MAX_UPLOAD_BYTES, type StoredFile } from './files.ts';
import { changeJob, type JobOptions, type JobRecord, jobRecords } from './job-records.ts';
import { checkJob, withDefaults } from './options.ts';

const UPLOADED = /^inbox\/[^/]+\/job-([a-z0-9]{21})\//;

export interface JobRequest extends Partial<JobOptions> {
  readonly lang: string;
  readonly name: string;
}

export type StartedJob = Pick<JobRecord, 'id' | 'status'>;

export interface CreatedJob extends StartedJob {
  readonly upload: { url: string; method: 'PUT'; expiresAt: string; maxBytes: number };
}

/** The job starts when its file lands. */
export async function createJob({ store, files }: JobContext, request: JobRequest): Promise<CreatedJob> {
  const { lang, name, ...given } = request;
  const now = Date.now();
  const id = latestFirstId(now);
  const job: JobRecord = {
    id,
    lang,
    name,
    key: `${INBOX}${lang}/job-${id}/${name}`,
    options: withDefaults(name, given),
    status: 'awaiting-upload',
    createdAt: new Date(now).toISOString(),
  };
  checkJob(job);
  const url = await files.uploadLink(job.key, id);
  await jobRecords(store).put(id, job, undefined);
  const expiresAt = new Date(now + LINK_SECONDS * 1000).toISOString();
  return { id, status: job.status, upload: { url, method: 'PUT', expiresAt, maxBytes: MAX_UPLOAD_BYTES } };
}

async function jobOfFile({ store }: JobContext, file: StoredFile): Promise<JobRecord> {
  const { key, version, modified } = file;
  const askedId = UPLOADED.exec(key)?.[1];
  const named = askedId ? (await jobRecords(store).get(askedId))?.value : undefined;
  const asked = named?.key === key ? named : undefined;
  if (asked) {
    const job = await changeJob(store, asked, (old) => (old.file ? {} : { file, status: 'queued' }));
    if (job.file?.version === version) return job;
  }
  const path = key.split('/');
  const name = path[path.length - 1];
  const job: JobRecord = {
    id: latestFirstId(modified, digestOf(JSON.stringify([key, version]))),
    lang: path.length > 2 ? path[1].toLowerCase() : '',
    name,
    key,
    options: asked?.options ?? withDefaults(name),
    status: 'queued',
    createdAt: new Date(modified).toISOString(),
    file,
  };
  return changeJob(store, job, () => ({}));
}

/**
 * Starts the one job of this version of a file, however often it is reported. The key is decoded. Undefined for what
 * is no corpus: a folder, a hidden file, one outside the inbox, or one that is gone.
 */
export async function jobForObject(
  context: JobContext,
  workflows: Pick<Workflows, 'startJob'>,
  { key, version }: { readonly key: string; readonly version?: string },
): Promise<StartedJob | undefined> {
  if (!key.startsWith(INBOX) || key.endsWith('/') || (/\/\.[^/]*$/.test(key) && !UPLOADED.test(key))) return undefined;
  const file = await context.files.stat(key, version);
  if (!file) return undefined;
  const { id, status } = await jobOfFile(context, file);
  if (status === 'queued') await workflows.startJob({ id });
  return { id, status };
}
