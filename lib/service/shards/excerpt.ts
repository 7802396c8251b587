import type { Sentence } from '../../document/sentence.ts';
import { readerOf } from '../../formats/registry.ts';
import type { Language } from '../../languages/language.ts';
import type { Excerpt } from './shard.ts';

/** Sentences are made a few at a time, so that they die young. */
const CHUNK_LENGTH = 1 << 14;

export function* inPieces(text: string): Generator<string> {
  for (let start = 0; start < text.length; start += CHUNK_LENGTH) yield text.slice(start, start + CHUNK_LENGTH);
}

async function* chunksOf({ header, text }: Excerpt): AsyncGenerator<string> {
  if (header) yield header;
  yield* inPieces(text);
}

export function readExcerpt(
  excerpt: Excerpt,
  language: Language,
  warn?: (message: string) => void,
): AsyncGenerator<Sentence[]> {
  const { file, from, lines, line, header } = excerpt;
  const firstLine = line - (header.split('\n').length - 1);
  return readerOf(from)(chunksOf(excerpt), { file, language, lines, firstLine, warn });
}
