import type { Sentence } from '../../lib/document/sentence.ts';
import { readConllu } from '../../lib/formats/conllu.ts';
import { createWriter, type ReaderOptions, readerOf } from '../../lib/formats/registry.ts';
import type { Writer } from '../../lib/formats/writer.ts';
import { anyLanguage } from '../../lib/languages/index.ts';

export async function* chunksOf(text: string, size = 65_536) {
  for (let i = 0; i < text.length; i += size) yield text.slice(i, i + size);
}

export async function collect<Item>(items: AsyncIterable<Item>) {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export async function read(text: string, size?: number, warn?: (message: string) => void) {
  return (await collect(readConllu(chunksOf(text, size), { file: 'in.conllu', warn }))).flat();
}

export async function written(writer: Writer, sentences: Sentence[]) {
  return (await collect(writer([sentences]))).join('');
}

/** Lines of a file. Outside comments a space stands for a tab, and `~` for a space. */
export function table(...lines: string[]) {
  return lines
    .map((line) => `${line.startsWith('# ') ? line : line.replaceAll(' ', '\t').replaceAll('~', ' ')}\n`)
    .join('');
}

export function sense(id: string, probability: number, gloss = '') {
  return { id, gloss, probability, alternatives: [], evidence: [] };
}

export async function readAs(format: string, text: string, options: Partial<ReaderOptions> = {}, size?: number) {
  const batches = readerOf(format)(chunksOf(text, size), { file: 'in', language: anyLanguage('hu'), ...options });
  return (await collect(batches)).flat();
}

export function writeAs(format: string, sentences: Sentence[]) {
  return written(createWriter(format, { lang: 'hu', models: {} }), sentences);
}
