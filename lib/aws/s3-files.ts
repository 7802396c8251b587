import {
  DeleteObjectsCommand,
  GetObjectCommand,
  HeadObjectCommand,
  PutObjectCommand,
  paginateListObjectsV2,
  S3Client,
} from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { NotFoundError } from '../document/errors.ts';
import { attachment } from '../service/jobs/attachment.ts';
import { type FileVersion, type JobFiles, LINK_SECONDS, type StoredFile } from '../service/jobs/files.ts';
import { clientSettings } from '../storage/aws-settings.ts';
import { s3Blobs } from '../storage/s3-blobs.ts';
import { concatenate } from './s3-concatenate.ts';

const ABSENT = new Set(['NotFound', 'NoSuchKey', 'NoSuchVersion']);
/** A socket is silent while S3 copies a part, and while the planner stores the shards that it has read. */
const SILENCE_MS = 180_000;

function corpusClient(): S3Client {
  const settings = clientSettings();
  return new S3Client({
    ...settings,
    requestHandler: { ...settings.requestHandler, socketTimeout: SILENCE_MS },
    // Otherwise a presigned PUT carries the checksum of an empty body.
    requestChecksumCalculation: 'WHEN_REQUIRED',
  });
}

/** The bucket must be versioned. */
export function s3Files(Bucket: string, s3: S3Client = corpusClient()): JobFiles {
  const { get, put } = s3Blobs(Bucket, s3);

  async function stat(key: string, version?: string): Promise<StoredFile | undefined> {
    try {
      const head = await s3.send(new HeadObjectCommand({ Bucket, Key: key, VersionId: version }));
      const modified = Number(head.LastModified);
      return { key, version: head.VersionId ?? 'null', size: head.ContentLength ?? 0, modified };
    } catch (error) {
      if (ABSENT.has((error as Error).name)) return undefined;
      throw error;
    }
  }

  async function* read({ key, version }: FileVersion, start: number = 0): AsyncGenerator<Uint8Array> {
    const Range = start > 0 ? `bytes=${start}-` : undefined;
    try {
      const { Body } = await s3.send(new GetObjectCommand({ Bucket, Key: key, VersionId: version, Range }));
      yield* Body as AsyncIterable<Uint8Array>;
    } catch (error) {
      const { name } = error as Error;
      if (name === 'InvalidRange') return; // S3's answer to a range that starts at the end
      if (!ABSENT.has(name)) throw error;
      throw new NotFoundError(`${key}: this version was deleted before it could be read. Upload the file again.`);
    }
  }

  async function removeAll(Prefix: string): Promise<void> {
    for await (const { Contents } of paginateListObjectsV2({ client: s3 }, { Bucket, Prefix })) {
      if (!Contents?.length) continue;
      const Delete = { Objects: Contents.map(({ Key }) => ({ Key })), Quiet: true };
      const { Errors } = await s3.send(new DeleteObjectsCommand({ Bucket, Delete }));
      if (Errors?.length) throw new Error(`${Errors.length} objects under ${Prefix} were kept (${Errors[0].Code})`);
    }
  }

  function downloadLink(Key: string): Promise<string> {
    const headers = { ResponseContentDisposition: attachment(Key), ResponseContentType: 'application/octet-stream' };
    return getSignedUrl(s3, new GetObjectCommand({ Bucket, Key, ...headers }), { expiresIn: LINK_SECONDS });
  }

  return {
    stat,
    read,
    get,
    put,
    removeAll,
    concatenate: (key, pieces) => concatenate(s3, Bucket, key, pieces),
    uploadLink: (Key) => getSignedUrl(s3, new PutObjectCommand({ Bucket, Key }), { expiresIn: LINK_SECONDS }),
    downloadLink,
  };
}
