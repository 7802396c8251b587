import {
  AbortMultipartUploadCommand,
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  GetObjectCommand,
  HeadObjectCommand,
  PutObjectCommand,
  type S3Client,
  UploadPartCommand,
  UploadPartCopyCommand,
} from '@aws-sdk/client-s3';
import pMap from 'p-map';
import type { Piece } from '../service/jobs/files.ts';
import { MIN_PART_BYTES, type Span, uploadParts } from '../service/jobs/multipart.ts';

interface Upload {
  readonly Bucket: string;
  readonly Key: string;
  readonly UploadId?: string;
}

/** Under the SDK's 50 sockets. A part that is gathered holds about 10 MB. */
const PARTS_AT_ONCE = 32;
const SPANS_AT_ONCE = 4;

const rangeOf = ({ start, end }: Span): string => `bytes=${start}-${end - 1}`;

/** A range would cut a longer piece short without a word. */
async function checkSize(s3: S3Client, Bucket: string, { key, size }: Piece): Promise<void> {
  const { ContentLength } = await s3.send(new HeadObjectCommand({ Bucket, Key: key }));
  if (ContentLength !== size) throw new Error(`${key} has ${ContentLength} bytes, not ${size}`);
}

async function gather(s3: S3Client, Bucket: string, spans: readonly Span[]): Promise<Uint8Array> {
  const download = async (span: Span): Promise<Uint8Array> => {
    const { Body } = await s3.send(new GetObjectCommand({ Bucket, Key: span.key, Range: rangeOf(span) }));
    const bytes = await Body?.transformToByteArray();
    if (bytes?.length !== span.end - span.start) throw new Error(`the reply for ${span.key} is cut short`);
    return bytes;
  };
  return Buffer.concat(await pMap(spans, download, { concurrency: SPANS_AT_ONCE }));
}

/** Returns the part's ETag. */
async function sendPart(s3: S3Client, upload: Upload, spans: Span[], PartNumber: number): Promise<string | undefined> {
  const part = { ...upload, UploadId: upload.UploadId, PartNumber };
  const [first] = spans;
  // S3 copies a range only out of an object above the least size of a part.
  if (spans.length > 1 || first.end <= MIN_PART_BYTES) {
    return (await s3.send(new UploadPartCommand({ ...part, Body: await gather(s3, upload.Bucket, spans) }))).ETag;
  }
  const CopySource = `${upload.Bucket}/${first.key.split('/').map(encodeURIComponent).join('/')}`;
  const copy = new UploadPartCopyCommand({ ...part, CopySource, CopySourceRange: rangeOf(first) });
  return (await s3.send(copy)).CopyPartResult?.ETag;
}

/** The object appears whole or not at all. */
export async function concatenate(s3: S3Client, Bucket: string, Key: string, pieces: readonly Piece[]): Promise<void> {
  const parts = uploadParts(pieces);
  await pMap(pieces, (piece) => checkSize(s3, Bucket, piece), { concurrency: PARTS_AT_ONCE });
  if (pieces.reduce((sum, { size }) => sum + size, 0) <= MIN_PART_BYTES) {
    await s3.send(new PutObjectCommand({ Bucket, Key, Body: await gather(s3, Bucket, parts.flat()) }));
    return;
  }
  const { UploadId } = await s3.send(new CreateMultipartUploadCommand({ Bucket, Key }));
  const upload = { Bucket, Key, UploadId };
  try {
    const Parts = await pMap(
      parts,
      async (spans, index) => ({ PartNumber: index + 1, ETag: await sendPart(s3, upload, spans, index + 1) }),
      { concurrency: PARTS_AT_ONCE },
    );
    await s3.send(new CompleteMultipartUploadCommand({ ...upload, MultipartUpload: { Parts } }));
  } catch (error) {
    // If this fails too, the bucket's lifecycle removes the parts.
    await s3.send(new AbortMultipartUploadCommand(upload)).catch(() => undefined);
    throw error;
  }
}
