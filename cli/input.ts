import { createReadStream, fstatSync, type Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError } from '../lib/document/errors.ts';
import type { Sentence } from '../lib/document/sentence.ts';
import type { CodePointIndex } from '../lib/formats/code-points.ts';
import { decodeText, explainFileError, openBytes } from '../lib/formats/decode.ts';
import { refuseTokenisedText } from '../lib/formats/mistaken.ts';
import { formatOfPath, type ReaderOptions, readerOf } from '../lib/formats/registry.ts';
import type { SenseFile, SenseLineOptions } from '../lib/formats/sense-lines.ts';
import { anyLanguage, refuseRawText } from '../lib/languages/index.ts';
import { say } from './messages.ts';

export const STANDARD_INPUT: string = '-';

export interface InputOptions extends Pick<ReaderOptions, 'language' | 'lines' | 'columns' | 'warn'> {
  /** The input, if it is already open. */
  readonly bytes?: AsyncIterable<Uint8Array>;
  readonly from?: string;
  readonly encoding?: string;
  /** Filled as the input is read. */
  readonly codePoints?: CodePointIndex;
}

/** Finds a slip in the name before any work is done. */
export async function checkInput(path: string): Promise<Stats> {
  const stats =
    path === STANDARD_INPUT
      ? fstatSync(0)
      : await stat(path).catch((error: unknown) => Promise.reject(explainFileError(error, path)));
  if (stats.isDirectory()) throw new InputError(`${path}: this is a folder. Name the files in it.`);
  return stats;
}

async function* inspect<Item>(items: AsyncIterable<Item>, visit: (item: Item) => void): AsyncGenerator<Item> {
  for await (const item of items) {
    visit(item);
    yield item;
  }
}

export function formatOfInput(path: string, from?: string): string {
  return from ?? formatOfPath(path) ?? 'text';
}

export const nameOfInput = (path: string): string => (path === STANDARD_INPUT ? 'standard input' : path);

export function checkLanguageOfInputs(lang: string, paths: readonly string[], from?: string): void {
  if (paths.some((path) => formatOfInput(path, from) === 'text')) refuseRawText(lang);
}

/** The sentences of each of some CoNLL-U or cupt files. */
export async function readAnnotatedInput(
  paths: readonly string[],
  { lang, encoding }: { readonly lang: string; readonly encoding?: string },
): Promise<Sentence[][]> {
  const language = anyLanguage(lang);
  for (const path of paths) await checkInput(path);
  const files: Sentence[][] = [];
  for (const path of paths) {
    const batches: Sentence[][] = [];
    for await (const batch of readInput(path, { language, encoding, from: 'conllu' })) batches.push(batch);
    files.push(batches.flat());
  }
  return files;
}

/** A whole file of concordance lines. */
export async function readLineInput(
  path: string,
  { from, encoding, key, lemma }: SenseLineOptions,
): Promise<SenseFile> {
  const { readSenseFile } = await import('../lib/formats/sense-lines.ts');
  const options = { from, encoding, key, lemma, warn: say };
  if (path !== STANDARD_INPUT) return readSenseFile(path, options);
  return readSenseFile('standard input', { ...options, bytes: process.stdin });
}

/** The bytes of an input, unpacked. `onRead` counts them as they lie on the disk. */
export async function* bytesOfInput(path: string, onRead?: (bytes: number) => void): AsyncGenerator<Uint8Array> {
  if (path === STANDARD_INPUT && process.stdin.isTTY) say('type the text, then press Ctrl-D on a new line.');
  const stored = path === STANDARD_INPUT ? process.stdin : createReadStream(path);
  yield* openBytes(path, onRead ? inspect<Buffer>(stored, (chunk) => onRead(chunk.length)) : stored);
}

export function textOfInput(
  path: string,
  { from, encoding, bytes = bytesOfInput(path) }: Omit<InputOptions, 'language'>,
): AsyncIterable<string> {
  const file = nameOfInput(path);
  let mayBeMistaken = !from && formatOfInput(path) === 'text';
  return inspect(decodeText(bytes, { file, encoding, keepBom: true }), (chunk) => {
    if (mayBeMistaken) refuseTokenisedText(chunk, file);
    mayBeMistaken &&= chunk === '';
  });
}

export function readInput(path: string, options: InputOptions): AsyncIterable<Sentence[]> {
  const { language, lines, columns, codePoints, warn = say } = options;
  const format = formatOfInput(path, options.from);
  const chunks = textOfInput(path, options);
  const read = (text: AsyncIterable<string>): AsyncIterable<Sentence[]> =>
    readerOf(format)(text, { file: nameOfInput(path), language, lines, columns, warn });

  if (!codePoints) return read(chunks);
  if (format !== 'text') {
    return inspect(read(chunks), (batch) => {
      for (const { tokens } of batch) for (const token of tokens) codePoints.add(token.text, token.start);
    });
  }
  let offset = 0;
  return read(
    inspect(chunks, (chunk) => {
      codePoints.add(chunk, offset);
      offset += chunk.length;
    }),
  );
}
