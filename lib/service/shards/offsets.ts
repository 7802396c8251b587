import type { Sentence } from '../../document/sentence.ts';
import type { Language } from '../../languages/language.ts';
import { readExcerpt } from './excerpt.ts';
import type { Shard } from './shard.ts';

const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

const pairsIn = (text: string): number => text.match(SURROGATE_PAIR)?.length ?? 0;

/**
 * The offset of a later place in a shard: after `passed`, which holds `count` sentences. The offsets of input that has
 * tokens index the text that those spell, which only its reader knows.
 */
export async function offsetAfter(shard: Shard, passed: string, count: number, language: Language): Promise<number> {
  if (shard.to !== 'json') return 0;
  if (shard.from === 'text') return shard.offset + passed.length - (shard.codePoints ? pairsIn(passed) : 0);
  let seen = 0;
  let pairs = 0;
  for await (const batch of readExcerpt(shard, language)) {
    for (const { tokens } of batch) {
      if (seen++ === count) return shard.offset + tokens[0].start - pairs;
      if (shard.codePoints) for (const token of tokens) pairs += pairsIn(token.text);
    }
  }
  throw new Error(`${shard.file}: shard ${shard.index} has fewer sentences than were planned.`);
}

export function shiftOffsets({ tokens }: Sentence, offset: number): void {
  for (const token of tokens as { start: number; end: number }[]) {
    token.start += offset;
    token.end += offset;
  }
}
