import { formatOfPath } from '../../formats/registry.ts';
import { StorageError } from '../../storage/errors.ts';
import type { Shard } from '../shards/shard.ts';
import { INBOX, type JobFiles, OUTBOX } from './files.ts';
import { type JobRecord, scratchOf } from './job-records.ts';

/** Their list fits in what Step Functions passes on, and the Map's history and the multipart upload have room to spare. */
export const MAX_PARTS: number = 2000;
/** A step must tag them all within Lambda's 900 seconds. */
export const MAX_SHARDS_A_PART: number = 80;

export const shardsAPart = ({ shards = 0 }: JobRecord): number => Math.max(1, Math.ceil(shards / MAX_PARTS));
export const partsOf = (job: JobRecord): number => Math.ceil((job.shards ?? 0) / shardsAPart(job));

export const shardKey = (id: string, shard: number): string => `${scratchOf(id)}shard-${shard}`;
export const tallyKey = (id: string, part: number): string => `${scratchOf(id)}tally-${part}`;

export async function readShard(files: JobFiles, id: string, shard: number): Promise<Shard> {
  const bytes = await files.get(shardKey(id, shard));
  if (!bytes) throw new StorageError(`Shard ${shard} of the job is lost.`);
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** Each job has a folder of its own, so that none can overwrite the result of another. They sort by upload time. */
function outboxOf({ id, key, createdAt }: JobRecord): string {
  const path = key.slice(INBOX.length).replace(/^([^/]+)\/job-[a-z0-9]{21}\//, '$1/');
  return `${OUTBOX}${path}/${createdAt.replace(/[-:]/g, '')}-${id.slice(-6)}/`;
}

export function resultKey(job: JobRecord): string {
  const name = job.name.replace(/\.gz$/i, '');
  const stem = formatOfPath(name) || /\.txt$/i.test(name) ? name.replace(/\.[^.]*$/, '') : name;
  return `${outboxOf(job)}${stem}.tagged.${job.options.to}`;
}

export const summaryKey = (job: JobRecord): string => `${outboxOf(job)}summary.json`;
