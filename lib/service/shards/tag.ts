import type { Sentence } from '../../document/sentence.ts';
import { CodePointIndex } from '../../formats/code-points.ts';
import { createWriter } from '../../formats/registry.ts';
import type { WriterOptions } from '../../formats/writer.ts';
import type { Pipeline } from '../pipeline.ts';
import { readExcerpt } from './excerpt.ts';
import { shiftOffsets } from './offsets.ts';
import { SHARD_FORMAT, type Shard } from './shard.ts';

export interface ShardOptions extends Pick<WriterOptions, 'colour' | 'everyWord' | 'replacesTrees'> {
  readonly warn?: (message: string) => void;
}

export function writerOptionsOf({ language, models }: Pipeline, options: ShardOptions): WriterOptions {
  const { colour, everyWord, replacesTrees } = options;
  return { lang: language.code, models, trees: 'parser' in models, colour, everyWord, replacesTrees };
}

/** The text may run on into a part of a sentence, which is left out. */
async function* readShard(
  shard: Shard,
  pipeline: Pipeline,
  { warn }: ShardOptions,
  codePoints?: CodePointIndex,
): AsyncGenerator<Sentence[]> {
  let left = shard.before + shard.own + shard.after;
  if (shard.from === 'text') codePoints?.add(shard.text, shard.offset);
  for await (const read of readExcerpt(shard, pipeline.language, warn)) {
    const batch = shard.next ? read.slice(0, left) : read;
    left -= batch.length;
    for (const sentence of batch) {
      if (shard.offset > 0) shiftOffsets(sentence, shard.offset);
      if (codePoints && shard.from !== 'text')
        for (const { text, start } of sentence.tokens) codePoints.add(text, start);
    }
    yield batch;
    if (shard.next && left === 0) return;
  }
  if (left !== 0) throw new Error(`${shard.file}: shard ${shard.index} does not have the sentences that were planned.`);
}

/**
 * The shard's part of the output. The writer is first given what came before, and what it makes of that is dropped:
 * so it stands as it would in one pass, with its header written and its brackets open.
 */
export async function tagShard(
  shard: Shard,
  pipeline: Pipeline,
  options: ShardOptions = {},
  onSentence?: (sentence: Sentence) => void,
): Promise<Uint8Array> {
  if (shard.format !== SHARD_FORMAT) throw new Error(`Cannot tag a shard of format ${shard.format}. Plan it again.`);
  const { follows, before, own } = shard;
  const sentencesBefore = shard.sentencesBefore - (follows?.last ? 1 : 0);
  const write = createWriter(shard.to, { ...writerOptionsOf(pipeline, options), sentencesBefore });
  for (const earlier of [follows?.last, follows?.wordless]) {
    if (earlier) for await (const _ of write(pipeline.run(readExcerpt(earlier, pipeline.language))));
  }

  const codePoints = shard.codePoints ? new CodePointIndex() : undefined;
  let isOwn = shard.index === 0;
  async function* toWrite(): AsyncGenerator<Sentence[]> {
    let seen = 0;
    for await (const batch of pipeline.run(readShard(shard, pipeline, options, codePoints))) {
      const start = Math.max(0, before - seen);
      if (start > 0) yield batch.slice(0, start);
      const sentences = batch.slice(start, Math.max(0, before + own - seen));
      seen += batch.length;
      if (sentences.length === 0) continue;
      isOwn = true;
      if (onSentence) for (const sentence of sentences) onSentence(sentence);
      yield sentences;
    }
    isOwn = !shard.next;
  }
  const parts: Uint8Array[] = [];
  for await (const part of write(toWrite(), codePoints)) {
    if (isOwn) parts.push(typeof part === 'string' ? Buffer.from(part) : part);
  }
  return Buffer.concat(parts);
}
