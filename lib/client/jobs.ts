import { errorOf } from './errors.ts';
import type { Answer, Input, Methods } from './operations.ts';
import { type ClientOptions, pause } from './transport.ts';

const FIRST_POLL_MILLISECONDS = 200;
const SLOWEST_POLL_MILLISECONDS = 3000;

export type Job = Answer<'getJob'>;

export interface JobWaitOptions {
  /** Ends the wait, not the job. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (job: Job) => void;
}

export class JobFailedError extends Error {
  override readonly name: string = 'JobFailedError';
  readonly job: Job;

  constructor(job: Job) {
    super(`Job ${job.id} failed. ${job.error}`);
    this.job = job;
  }
}

/** A link carries its own authority, so the key is not sent with it. */
async function follow(
  { url, signal, fetch: send = fetch }: ClientOptions,
  link: string,
  init: RequestInit = {},
): Promise<Response> {
  const address = link.startsWith('/') ? String(url).replace(/(\/v1)?\/?$/, '') + link : link;
  const response = await send(address, { ...init, signal });
  if (response.ok) return response;
  throw await errorOf(response);
}

export async function uploadCorpus(
  client: Methods,
  options: ClientOptions,
  file: Blob,
  request: Input<'createJob'>,
): Promise<{ id: string }> {
  const { id, upload } = await client.createJob(request);
  if (file.size > upload.maxBytes) throw new RangeError('The file is over 5 GB. Gzip it, or copy it into inbox/.');
  await follow(options, upload.url, { method: upload.method, body: file });
  return { id };
}

export async function downloadResult(client: Methods, options: ClientOptions, id: string): Promise<Response> {
  const { download, status } = await client.getJob(id);
  if (!download) throw new Error(`Job ${id} has no result to download. Its status is ${status}.`);
  return follow(options, download.url);
}

export async function followJob(client: Methods, id: string, options: JobWaitOptions): Promise<Job> {
  for (let delay = FIRST_POLL_MILLISECONDS; ; delay = Math.min(delay * 1.5, SLOWEST_POLL_MILLISECONDS)) {
    const job = await client.getJob(id);
    options.onProgress?.(job);
    if (job.status === 'succeeded') return job;
    if (job.status === 'failed') throw new JobFailedError(job);
    await pause(delay, options.signal);
  }
}
