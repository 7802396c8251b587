import { Readable } from 'node:stream';
import {
  AbortMultipartUploadCommand,
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  DeleteObjectsCommand,
  GetObjectCommand,
  HeadObjectCommand,
  ListObjectsV2Command,
  UploadPartCommand,
  UploadPartCopyCommand,
} from '@aws-sdk/client-s3';
import { beforeEach } from 'vitest';
import { awsError, objects, s3 } from './mock-aws.ts';

export const MIN_PART = 5 * 2 ** 20;
const Bucket = 'corpora';

function bytesOf({ Key, VersionId, Range }) {
  const content = objects.get(VersionId ? `${Key}?${VersionId}` : Key);
  if (content === undefined) throw awsError(VersionId ? 'NoSuchVersion' : 'NoSuchKey');
  const bytes = Buffer.from(content);
  if (!Range) return bytes;
  const [start, last = Infinity] = Range.match(/\d+/g).map(Number);
  if (start >= bytes.length) throw awsError('InvalidRange');
  return bytes.subarray(start, last + 1);
}

/** As strict as S3 about the sizes of parts. */
function mockMultipart() {
  const parts = [];
  const keep = (bytes) => ({ ETag: String(parts.push(bytes) - 1) });
  s3.on(CreateMultipartUploadCommand).resolves({ UploadId: 'upload' });
  s3.on(AbortMultipartUploadCommand).resolves({});
  s3.on(UploadPartCommand).callsFake(({ Body }) => keep(Body));
  s3.on(UploadPartCopyCommand).callsFake(async ({ CopySource, CopySourceRange: Range }) => {
    const Key = decodeURIComponent(CopySource.slice(Bucket.length + 1));
    if (bytesOf({ Key }).length <= MIN_PART) throw awsError('InvalidRequest');
    return { CopyPartResult: keep(bytesOf({ Key, Range })) };
  });
  s3.on(CompleteMultipartUploadCommand).callsFake(async ({ Key, MultipartUpload: { Parts } }) => {
    const chosen = Parts.map(({ ETag }) => parts[ETag]);
    if (chosen.slice(0, -1).some(({ length }) => length < MIN_PART)) throw awsError('EntityTooSmall');
    objects.set(Key, Buffer.concat(chosen));
  });
}

beforeEach(() => {
  s3.on(HeadObjectCommand).callsFake(async ({ Key, VersionId }) => {
    if (!objects.has(VersionId ? `${Key}?${VersionId}` : Key)) throw awsError('NotFound');
    return { ContentLength: bytesOf({ Key, VersionId }).length, VersionId, LastModified: new Date(1.8e12) };
  });
  s3.on(GetObjectCommand, { Bucket }).callsFake(async (input) => {
    const bytes = bytesOf(input);
    return { Body: Object.assign(Readable.from([bytes]), { transformToByteArray: async () => bytes }) };
  });
  s3.on(ListObjectsV2Command).callsFake(({ Prefix, ContinuationToken: after = '' }) => {
    const Key = [...objects.keys()].sort().find((key) => key.startsWith(Prefix) && key > after);
    return { Contents: Key && [{ Key }], NextContinuationToken: Key };
  });
  s3.on(DeleteObjectsCommand).callsFake(({ Delete }) => {
    for (const { Key } of Delete.Objects) objects.delete(Key);
    return {};
  });
  mockMultipart();
});
