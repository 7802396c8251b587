import { NotFoundError } from '../../document/errors.ts';
import type { LineMode } from '../../grammar/tokeniser/segment.ts';
import { Collection } from '../../storage/collection.ts';
import type { Store } from '../../storage/store.ts';
import type { PipelineOptions } from '../pipeline.ts';
import { type Piece, SCRATCH, type StoredFile } from './files.ts';

const FORMAT = 1;

const JOB_ID: RegExp = /^[a-z0-9]{21}$/;
export const JOB_STATUSES = ['awaiting-upload', 'queued', 'planning', 'tagging', 'succeeded', 'failed'] as const;
export type JobStatus = (typeof JOB_STATUSES)[number];

export interface JobRef {
  readonly id: string;
}

/** Consecutive shards, which one step tags. Unless the corpus is huge, it is one shard. */
export interface JobPart extends JobRef {
  readonly part: number;
}

export interface JobOptions extends Omit<PipelineOptions, 'store'> {
  readonly from: string;
  /** The user named no format, so `from` is that of the extension. */
  readonly guessed?: boolean;
  readonly to: string;
  readonly lines?: LineMode;
  readonly columns?: readonly string[];
  readonly encoding?: string;
  readonly offsets?: 'utf-16' | 'code-points';
}

export interface JobRecord extends JobRef {
  readonly lang: string;
  readonly name: string;
  readonly key: string;
  readonly options: JobOptions;
  readonly status: JobStatus;
  readonly createdAt: string;
  readonly startedAt?: string;
  readonly finishedAt?: string;
  readonly file?: StoredFile;
  /** The digest of the pinned records, and the versions that they give. */
  readonly pin?: { readonly digest: string; readonly models: Record<string, string> };
  /** How many shards are stored. It is final once the job is tagging. */
  readonly shards?: number;
  /** The line at which planning goes on. */
  readonly line?: number;
  /** The earliest part that is known to be malformed. Later ones are not worth tagging. */
  readonly fault?: { readonly part: number; readonly message: string };
  readonly error?: string;
  readonly result?: Piece;
}

export interface PartRecord {
  readonly output: Piece;
  readonly seconds: number;
}

export const jobRecords = ({ table }: Store): Collection<JobRecord> => new Collection(table, 'jobs', FORMAT);

/** One item a finished part, so that no two workers write the same item. */
export const partRecords = ({ table }: Store, id: string): Collection<PartRecord> =>
  new Collection(table, `jobs/parts/${id}`, FORMAT);

export const isFinished = ({ status }: JobRecord): boolean => status === 'succeeded' || status === 'failed';

export const scratchOf = (id: string): string => `${SCRATCH}${id}/`;

export async function readJob(store: Store, id: string): Promise<JobRecord> {
  const job = JOB_ID.test(id) ? await jobRecords(store).get(id) : undefined;
  if (job) return job.value;
  throw new NotFoundError('No job has this id. GET /v1/jobs lists them.');
}

/** A finished job never changes. */
export async function changeJob(
  store: Store,
  known: JobRecord,
  change: (job: JobRecord) => Partial<JobRecord>,
): Promise<JobRecord> {
  let latest = known;
  await jobRecords(store).update(known.id, (job = known) => {
    latest = isFinished(job) ? job : { ...job, ...change(job) };
    return latest;
  });
  return latest;
}
