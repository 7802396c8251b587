import { LimitError } from '../../document/errors.ts';
import { refuseTokenisedText } from '../../formats/mistaken.ts';
import { planShards } from '../shards/plan.ts';
import { type EndedJob, endJob, faultOf } from './end.ts';
import type { JobContext } from './files.ts';
import { canSeek, checkSize, textOf, UNSEEKABLE_REMEDY } from './input.ts';
import { changeJob, isFinished, type JobPart, type JobRecord, type JobRef, readJob } from './job-records.ts';
import { MAX_PARTS, MAX_SHARDS_A_PART, partsOf, readShard, shardKey } from './layout.ts';
import { checkJob } from './options.ts';
import { pinModels } from './pin.ts';

const PLAN_MS = 600_000;
const SHARD_SIZE = 1_500_000;
const CHARACTERS_A_TOKEN = 6;
const CHECKPOINT_MS = 2000;
/** Reading back to where planning stopped must leave time to go on. */
const MAX_CATCH_UP_MS = 480_000;

export interface PlannedJob extends EndedJob {
  readonly more: boolean;
  readonly items: JobPart[];
}

async function begin(context: JobContext, job: JobRecord): Promise<JobRecord> {
  const startedAt = new Date().toISOString();
  checkJob(job);
  checkSize(job, context.planMs !== Number.POSITIVE_INFINITY);
  const pin = await pinModels(context, job);
  return changeJob(context.store, job, (old) => (old.pin ? {} : { status: 'planning', startedAt, pin }));
}

/** Stores shards until the input or the time ends. They are the same whoever plans them, so two may plan at once. */
async function cutShards(context: JobContext, job: JobRecord, start: number): Promise<JobRecord> {
  const { store, files, shardSize = SHARD_SIZE, planMs = PLAN_MS } = context;
  const { id, lang, name, options } = job;
  const cursor = job.shards ? (await readShard(files, id, job.shards - 1)).next : undefined;
  const startsAtCursor = canSeek(job);
  async function* chunks(): AsyncGenerator<string> {
    let toSkip = startsAtCursor ? 0 : (cursor?.position ?? 0);
    for await (const chunk of textOf(files, job, startsAtCursor ? (cursor?.bytes ?? 0) : 0)) {
      toSkip -= chunk.length;
      if (toSkip > 0 && planMs !== Number.POSITIVE_INFINITY && Date.now() - start > MAX_CATCH_UP_MS) {
        throw new LimitError(`${name}: it takes too long to read through in one step. ${UNSEEKABLE_REMEDY}`);
      }
      yield chunk;
    }
  }
  const { from, to, lines, columns, offsets } = options;
  const shardTokens = Math.ceil(shardSize / CHARACTERS_A_TOKEN);
  const shape = { file: name, lang, from, to, lines, columns, codePoints: offsets === 'code-points', shardTokens };
  let [latest, saved, line, position] = [job, start, job.line ?? 1, cursor?.position ?? 0];
  for await (const shard of planShards(chunks(), { ...shape, cursor, startsAtCursor })) {
    if (shard.index === 0 && from === 'text' && options.guessed) refuseTokenisedText(shard.text, name);
    const passed = shard.text.slice(0, (shard.next?.position ?? position) - position);
    for (let at = passed.indexOf('\n'); at >= 0; at = passed.indexOf('\n', at + 1)) line++;
    position += passed.length;
    const shards = shard.index + 1;
    if (shards > MAX_PARTS * MAX_SHARDS_A_PART) {
      throw new LimitError(
        `${name}: a job takes ${shard.index} shards, and this has more. Split it into several files.`,
      );
    }
    await files.put(shardKey(id, shard.index), Buffer.from(JSON.stringify(shard)));
    const isLate = Date.now() - start >= planMs;
    if (shard.next && !isLate && Date.now() - saved < CHECKPOINT_MS) continue;
    const status = shard.next ? 'planning' : 'tagging';
    latest = await changeJob(store, job, (old) => (shards > (old.shards ?? 0) ? { shards, line, status } : {}));
    saved = Date.now();
    if (isLate || latest.status !== 'planning') break;
  }
  return latest;
}

export async function planJob(context: JobContext, { id }: JobRef): Promise<PlannedJob> {
  const start = Date.now();
  let job = await readJob(context.store, id);
  try {
    if (job.status === 'queued') job = await begin(context, job);
    if (job.status === 'planning') job = await cutShards(context, job, start);
  } catch (error) {
    return { ...(await endJob(context, job, { status: 'failed', error: faultOf(error) })), more: false, items: [] };
  }
  const parts = isFinished(job) || job.status === 'planning' ? 0 : partsOf(job);
  const items = Array.from({ length: parts }, (_, part) => ({ id, part }));
  return { id, status: job.status, more: job.status === 'planning', items };
}
