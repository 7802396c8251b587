import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import {
  AbortMultipartUploadCommand,
  DeleteObjectsCommand,
  HeadObjectCommand,
  UploadPartCopyCommand,
} from '@aws-sdk/client-s3';
import { expect, test } from 'vitest';
import { stackFiles } from '../../lib/aws/stack-files.ts';
import { NotFoundError } from '../../lib/document/errors.ts';
import { StorageError } from '../../lib/storage/errors.ts';
import { awsError, objects, s3 } from './mock-aws.ts';
import { MIN_PART } from './mock-corpora.ts';

const files = stackFiles();

const piecesOf = (sizes) =>
  sizes.map((size, at) => {
    const key = `scratch/é 100%/${at}`;
    objects.set(key, randomBytes(size));
    return { key, size };
  });

test('a version is read as it was, from any byte', async () => {
  objects.set('a?1', 'first').set('a?2', 'second');
  const file = await files.stat('a', '1');
  expect(file).toEqual({ key: 'a', version: '1', size: 5, modified: 1.8e12 });
  expect(await Promise.all([0, 2, 5].map((start) => text(files.read(file, start))))).toEqual(['first', 'rst', '']);
});

test('a version that is gone is told from a bucket that fails', async () => {
  expect(await files.stat('a', '1')).toBeUndefined();
  await expect(text(files.read({ key: 'a', version: '1' }))).rejects.toThrow(NotFoundError);
  s3.on(HeadObjectCommand).rejects(awsError('SlowDown'));
  await expect(files.stat('a', '1')).rejects.toThrow(StorageError);
});

test.each([
  [[], 0],
  [[0, 3, 0, 4], 0],
  [[MIN_PART, MIN_PART], 0],
  [[MIN_PART + 1, MIN_PART + 2, 7], 2],
  [[9, 2 * MIN_PART, 0, MIN_PART - 1, 5, 5], 1],
])('pieces of %j bytes are joined, with %i copies inside S3', async (sizes, copies) => {
  const pieces = piecesOf(sizes);
  await files.concatenate('outbox/all', pieces);
  expect(Buffer.concat(pieces.map(({ key }) => objects.get(key))).equals(objects.get('outbox/all'))).toBe(true);
  expect(s3.commandCalls(UploadPartCopyCommand)).toHaveLength(copies);
});

test.each([{ key: 'absent' }, { size: 3 }, { size: 5 }])(
  'a piece that differs, %j, leaves no result',
  async (fault) => {
    const [piece] = piecesOf([4]);
    await expect(files.concatenate('outbox/all', [{ ...piece, ...fault }])).rejects.toThrow(StorageError);
    expect(objects.has('outbox/all')).toBe(false);
  },
);

test('a failed copy aborts the upload', async () => {
  s3.on(UploadPartCopyCommand).rejects(awsError('InternalError'));
  await expect(files.concatenate('outbox/all', piecesOf([MIN_PART + 1, 1]))).rejects.toThrow(/InternalError/);
  expect(s3.commandCalls(AbortMultipartUploadCommand)).toHaveLength(1);
  expect(objects.has('outbox/all')).toBe(false);
});

test('every page under a prefix is removed, and an object that stays is a failure', async () => {
  for (const key of ['scratch/a/1', 'scratch/a/2', 'scratch/ab/1']) objects.set(key, '');
  await files.removeAll('scratch/a/');
  expect([...objects.keys()]).toEqual(['scratch/ab/1']);
  s3.on(DeleteObjectsCommand).resolves({ Errors: [{ Code: 'AccessDenied' }] });
  await expect(files.removeAll('scratch/ab/')).rejects.toThrow(/AccessDenied/);
});

test('an upload link asks a browser for no header and no checksum', async () => {
  const { pathname, searchParams, search } = new URL(await files.uploadLink('inbox/hu/é #1+2?.txt', 'job'));
  expect(pathname).toBe('/corpora/inbox/hu/%C3%A9%20%231%2B2%3F.txt');
  expect(Object.fromEntries(searchParams)).toMatchObject({ 'X-Amz-SignedHeaders': 'host', 'X-Amz-Expires': '3600' });
  expect(search).not.toMatch(/checksum/i);
});

test('a name stays text in the header of a download', async () => {
  const { searchParams } = new URL(await files.downloadLink(`outbox/hu/é";'\r\n\u202e.txt`, 'job'));
  expect(searchParams.get('response-content-disposition')).toBe(
    `attachment; filename="_______.txt"; filename*=UTF-8''%C3%A9%22%3B%27___.txt`,
  );
});
