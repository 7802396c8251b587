import { keyPart } from '../../storage/keys.ts';
import { tagShard } from '../shards/tag.ts';
import { faultOf } from './end.ts';
import type { JobContext, Piece } from './files.ts';
import { checkResultSize } from './input.ts';
import { changeJob, type JobPart, type JobRecord, partRecords, readJob, scratchOf } from './job-records.ts';
import { partsOf, readShard, shardsAPart, tallyKey } from './layout.ts';
import { pinnedPipeline } from './pin.ts';
import { addWarning, countSentence, createJobTally, packTally } from './tally.ts';

const RECORD_MS = 30 * 24 * 3_600_000;

async function tagPart(context: JobContext, job: JobRecord, part: number): Promise<Piece> {
  const { files } = context;
  const { id, shards = 0, options } = job;
  const pipeline = await pinnedPipeline(context, job);
  const tally = createJobTally();
  const shardOptions = { replacesTrees: options.reanalyse, warn: (message: string) => addWarning(tally, message) };
  const pieces: Piece[] = [];
  const first = part * shardsAPart(job);
  for (let index = first; index < Math.min(shards, first + shardsAPart(job)); index++) {
    const shard = await readShard(files, id, index);
    const bytes = await tagShard(shard, pipeline, shardOptions, (sentence) => countSentence(tally, sentence));
    const key = `${scratchOf(id)}tagged-${index}`;
    await files.put(key, bytes);
    pieces.push({ key, size: bytes.length });
  }
  await files.put(tallyKey(id, part), packTally(tally));
  if (pieces.length === 1) return pieces[0];
  const key = `${scratchOf(id)}part-${part}`;
  await files.concatenate(key, pieces);
  return { key, size: pieces.reduce((sum, { size }) => sum + size, 0) };
}

/** A part's record is written last, so one that has it is whole. */
export async function tagJobShard(context: JobContext, { id, part }: JobPart): Promise<{ part: number }> {
  const start = performance.now();
  const { store } = context;
  const [records, key] = [partRecords(store, id), keyPart(`${part}`)];
  const [job, done] = await Promise.all([readJob(store, id), records.get(key)]);
  if (done || job.status !== 'tagging' || (job.fault && job.fault.part <= part)) return { part };
  try {
    const output = await tagPart(context, job, part);
    if (part === 0) checkResultSize(job, output.size * partsOf(job));
    const seconds = (performance.now() - start) / 1000;
    await records.put(key, { output, seconds }, undefined, new Date(Date.now() + RECORD_MS));
  } catch (error) {
    const fault = { part, message: faultOf(error) };
    await changeJob(store, job, (old) => (old.fault && old.fault.part <= part ? {} : { fault }));
  }
  return { part };
}
