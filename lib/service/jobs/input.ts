import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { LimitError } from '../../document/errors.ts';
import { decodeText, explainFileError } from '../../formats/decode.ts';
import type { JobFiles, StoredFile } from './files.ts';
import type { JobRecord } from './job-records.ts';

const GB = 1e9;
const MAX_TEXT_BYTES = 140 * GB;
const MAX_ANNOTATED_BYTES = 1000 * GB;
/** Each call of the planner must first read past all that is planned. */
const MAX_GZIP_BYTES = 6 * GB;
const MAX_RECODED_BYTES = 15 * GB;

/** S3 must copy it together within one call of Lambda. */
const MAX_RESULT_BYTES = 1500 * GB;

const isGzip = ({ name }: JobRecord): boolean => /\.gz$/i.test(name);

/** Whether a place in the text can be found in the file without reading all before it. */
export const canSeek = (job: JobRecord): boolean =>
  !isGzip(job) && new TextDecoder(job.options.encoding).encoding === 'utf-8';

export const UNSEEKABLE_REMEDY: string = 'Upload it unpacked and as UTF-8, or split it into several files.';

export function checkSize(job: JobRecord, isTimed: boolean): void {
  const { size } = job.file as StoredFile;
  const refuseOver = (limit: number, remedy: string): void => {
    if (size > limit) throw new LimitError(`${job.name}: a job takes ${limit / GB} GB of such a file. ${remedy}`);
  };
  if (isTimed && !canSeek(job)) refuseOver(isGzip(job) ? MAX_GZIP_BYTES : MAX_RECODED_BYTES, UNSEEKABLE_REMEDY);
  refuseOver(job.options.from === 'text' ? MAX_TEXT_BYTES : MAX_ANNOTATED_BYTES, 'Split it into several files.');
}

export function checkResultSize({ name }: JobRecord, estimate: number): void {
  if (estimate <= MAX_RESULT_BYTES) return;
  throw new LimitError(
    `${name}: the result would have about ${Math.round(estimate / GB)} GB, and a job can join ${MAX_RESULT_BYTES / GB}. ` +
      'Split it into several files, or choose a smaller format.',
  );
}

async function* bytesOf(files: JobFiles, job: JobRecord, start: number): AsyncGenerator<Uint8Array> {
  const file = job.file as StoredFile;
  if (file.size === 0) return;
  const bytes = files.read(file, start);
  if (!isGzip(job)) return yield* bytes;
  try {
    yield* pipeline(Readable.from(bytes, { objectMode: false }), createGunzip({ chunkSize: 2 ** 18 }), () => {});
  } catch (error) {
    throw explainFileError(error, job.name);
  }
}

export function textOf(files: JobFiles, job: JobRecord, startByte: number): AsyncGenerator<string> {
  const { name: file, options, line } = job;
  const firstLine = startByte > 0 ? line : 1;
  return decodeText(bytesOf(files, job, startByte), { file, encoding: options.encoding, keepBom: true, firstLine });
}
