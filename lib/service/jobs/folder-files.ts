import { randomUUID } from 'node:crypto';
import { type BigIntStats, createReadStream } from 'node:fs';
import { mkdir, open, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { NotFoundError } from '../../document/errors.ts';
import { StorageError } from '../../storage/errors.ts';
import { type FileVersion, type JobFiles, type Piece, SCRATCH, type StoredFile } from './files.ts';

export interface FolderFiles extends JobFiles {
  readonly folder: string;
  /** Streams to disk. The file appears only when it is whole. */
  write(key: string, bytes: Uint8Array | AsyncIterable<Uint8Array>): Promise<void>;
}

const READ_BYTES = 2 ** 20;

const versionOf = ({ ino, size, mtimeNs }: BigIntStats): string => `${ino}-${size}-${mtimeNs}`;

const unlessMissing = (error: NodeJS.ErrnoException): Promise<undefined> =>
  error.code === 'ENOENT' ? Promise.resolve(undefined) : Promise.reject(error);

/** A folder keeps no old versions, so reading a file that has been written over fails. */
async function* readVersion(path: string, { key, version }: FileVersion, start: number): AsyncGenerator<Uint8Array> {
  const gone = new NotFoundError(`${key} was replaced or deleted before it was read. A new file has a job of its own.`);
  const handle = await open(path).catch(unlessMissing);
  if (!handle) throw gone;
  const check = async (): Promise<void> => {
    if (versionOf(await handle.stat({ bigint: true })) !== version) throw gone;
  };
  try {
    for await (const chunk of handle.createReadStream({ start, autoClose: false, highWaterMark: READ_BYTES })) {
      await check();
      yield chunk;
    }
    await check();
  } finally {
    await handle.close();
  }
}

export function folderFiles(folder: string): FolderFiles {
  const pathOf = (key: string): string => {
    if (key.split(/[/\\]/).includes('..')) throw new Error('A key cannot lead out of its folder.');
    return join(folder, key);
  };
  const write: FolderFiles['write'] = async (key, bytes) => {
    const [path, draft] = [pathOf(key), pathOf(`${SCRATCH}${randomUUID()}.tmp`)];
    await mkdir(dirname(draft), { recursive: true });
    try {
      await writeFile(draft, bytes, { flush: true });
      await mkdir(dirname(path), { recursive: true });
      await rename(draft, path);
    } finally {
      await rm(draft, { force: true });
    }
  };
  async function* joined(pieces: readonly Piece[]): AsyncGenerator<Uint8Array> {
    for (const { key, size } of pieces) {
      const stream = createReadStream(pathOf(key), { highWaterMark: READ_BYTES });
      yield* stream;
      if (stream.bytesRead !== size) throw new StorageError(`${key} has ${stream.bytesRead} bytes, not ${size}.`);
    }
  }
  return {
    folder,
    write,
    put: write,
    async stat(key: string, version?: string): Promise<StoredFile | undefined> {
      const stats = await stat(pathOf(key), { bigint: true }).catch(unlessMissing);
      if (!stats?.isFile() || (version !== undefined && version !== versionOf(stats))) return undefined;
      return { key, version: versionOf(stats), size: Number(stats.size), modified: Number(stats.mtimeMs) };
    },
    read: (file, start = 0) => readVersion(pathOf(file.key), file, start),
    get: (key) => readFile(pathOf(key)).catch(unlessMissing),
    concatenate: (key, pieces) => write(key, joined(pieces)),
    removeAll: (prefix) => rm(pathOf(prefix), { recursive: true, force: true, maxRetries: 3 }),
    uploadLink: async (_key, jobId) => `/v1/jobs/${jobId}/file`,
    downloadLink: async (_key, jobId) => `/v1/jobs/${jobId}/result`,
  };
}
