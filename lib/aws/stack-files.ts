import type { JobFiles } from '../service/jobs/files.ts';
import { reaching } from '../storage/errors.ts';
import { lazily } from '../storage/store.ts';
import { setting } from './environment.ts';

/** The corpus bucket. The S3 client is loaded at the first use, so that a cold `POST /v1/tag` does not pay for it. */
export function stackFiles(): JobFiles {
  const open = lazily(async () => (await import('./s3-files.ts')).s3Files(setting('LEXEMA_CORPUS_BUCKET')));
  const using = <Result>(call: (files: JobFiles) => Promise<Result>): Promise<Result> =>
    reaching('The corpus bucket', async () => call(await open()));
  return {
    stat: (key, version) => using((files) => files.stat(key, version)),
    async *read(file, start) {
      yield* (await open()).read(file, start);
    },
    get: (key) => using((files) => files.get(key)),
    put: (key, bytes) => using((files) => files.put(key, bytes)),
    concatenate: (key, pieces) => using((files) => files.concatenate(key, pieces)),
    removeAll: (prefix) => using((files) => files.removeAll(prefix)),
    uploadLink: (key, jobId) => using((files) => files.uploadLink(key, jobId)),
    downloadLink: (key, jobId) => using((files) => files.downloadLink(key, jobId)),
  };
}

/** Read off a link, so that it is right in every region. Signing one calls nothing, and the link goes nowhere. */
export async function corpusOrigin(files: JobFiles): Promise<string> {
  return new URL(await files.downloadLink('none', 'none')).origin;
}
