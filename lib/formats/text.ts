import type { Sentence } from '../document/sentence.ts';
import { type LineMode, Segmenter } from '../grammar/tokeniser/segment.ts';
import type { Language } from '../languages/language.ts';

export interface TextOptions {
  readonly language: Language;
  readonly lines?: LineMode;
}

/** A larger chunk is read in parts, so that a batch stays small however the text arrives. */
const BATCH_LENGTH = 1 << 14;

export async function* readText(
  chunks: AsyncIterable<string> | Iterable<string>,
  options: TextOptions,
): AsyncGenerator<Sentence[]> {
  const segmenter = new Segmenter(options.language, options.lines);
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += BATCH_LENGTH) {
      const sentences = segmenter.push(chunk.slice(start, start + BATCH_LENGTH));
      if (sentences.length > 0) yield sentences;
    }
  }
  const last = segmenter.end();
  if (last.length > 0) yield last;
}
