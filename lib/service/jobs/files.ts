import type { Store } from '../../storage/store.ts';

export const INBOX = 'inbox/';
export const OUTBOX = 'outbox/';
export const SCRATCH = 'scratch/';
export const LINK_SECONDS: number = 3600;
/** The most that S3 takes in one PUT. */
export const MAX_UPLOAD_BYTES: number = 5 * 2 ** 30;

export interface FileVersion {
  /** As the user wrote it: not URL-encoded. */
  readonly key: string;
  readonly version: string;
}

export interface StoredFile extends FileVersion {
  readonly size: number;
  /** When this version was written, in milliseconds. The same at every call. */
  readonly modified: number;
}

export interface Piece {
  readonly key: string;
  readonly size: number;
}

/** Corpora, results and scratch files: a folder, or a versioned bucket. A reader sees a whole file or none. */
export interface JobFiles {
  /** That version, or else the latest. Undefined if there is none. */
  stat(key: string, version?: string): Promise<StoredFile | undefined>;
  /** The bytes from `start` on. It throws a `NotFoundError` if the version is gone. */
  read(file: FileVersion, start?: number): AsyncIterable<Uint8Array>;
  get(key: string): Promise<Uint8Array | undefined>;
  put(key: string, bytes: Uint8Array): Promise<void>;
  /** Joins pieces of any size, even none. One that is missing or of another size fails it. See `multipart.ts`. */
  concatenate(key: string, pieces: readonly Piece[]): Promise<void>;
  /** Deletes all under a prefix that ends in `/`. */
  removeAll(prefix: string): Promise<void>;
  /** A URL that takes the file by PUT, with no further header. A path is relative to the API's address. */
  uploadLink(key: string, jobId: string): Promise<string>;
  /** A URL that gives the file as an attachment, named as the last part of its key. */
  downloadLink(key: string, jobId: string): Promise<string>;
}

export interface JobContext {
  readonly store: Store;
  readonly files: JobFiles;
  /** About how many characters of running text a shard has; 1,500,000 by default. */
  readonly shardSize?: number;
  /** How long `planJob` works before it answers `more`. Ten minutes by default. */
  readonly planMs?: number;
}
