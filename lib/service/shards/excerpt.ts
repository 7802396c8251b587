import type { Sentence } from '../../document/sentence.ts';
import { readerOf } from '../../formats/registry.ts';
import type { Language } from '../../languages/language.ts';
import type { Excerpt } from './shard.ts';

/** Sentences are made a few at a time, so that they die young. */
const CHUNK_LENGTH = 1 << 14;

export function* inPieces(text: string): Generator<string> {
  for (let start = 0; start < text.length; start += CHUNK_LENGTH) yield text.slice(start, start + CHUNK_LENGTH);
}

async function* chunksOf(text: string): AsyncGenerator<string> {
  yield* inPieces(text);
}

export function readExcerpt(
  excerpt: Excerpt,
  language: Language,
  warn?: (message: string) => void,
): AsyncGenerator<Sentence[]> {
  const { file, from, lines, columns, header, line: firstLine, text } = excerpt;
  return readerOf(from)(chunksOf(text), { file, language, lines, columns, header, firstLine, warn });
}

/** The excerpt as an input of its own. The writer of emtsv must meet a header to know that it has written one. */
export function asInput(excerpt: Excerpt): Excerpt {
  const { from, header, text } = excerpt;
  if (from !== 'emtsv' || header === undefined) return excerpt;
  return { ...excerpt, header: undefined, text: `${header}\n${text}` };
}
