import { extname } from 'node:path';
import { InputError } from '../document/errors.ts';
import type { Sentence } from '../document/sentence.ts';
import type { LineMode } from '../grammar/tokeniser/segment.ts';
import type { Language } from '../languages/language.ts';
import { VerticalScanner } from './columns/vertical-scanner.ts';
import { createColumnWriter } from './columns/write.ts';
import { ConlluScanner } from './conllu/scanner.ts';
import { type ConlluOptions, readConllu } from './conllu.ts';
import { createConlluWriter } from './conllu-writer.ts';
import { EmtsvScanner, readEmtsv } from './emtsv.ts';
import { createJsonWriter } from './json-writer.ts';
import type { LineScanner } from './scanner.ts';
import { readText } from './text.ts';
import { readVertical } from './vertical.ts';
import { createViewWriter } from './view.ts';
import type { Writer, WriterOptions } from './writer.ts';

export interface ReaderOptions extends ConlluOptions {
  readonly language: Language;
  readonly lines?: LineMode;
}

export type Reader = (chunks: AsyncIterable<string>, options: ReaderOptions) => AsyncGenerator<Sentence[]>;

interface Format {
  readonly name: string;
  readonly extensions: readonly string[];
  readonly holdsLines?: boolean;
  readonly read?: Reader;
  readonly createScanner?: () => LineScanner;
  readonly createWriter?: (options: WriterOptions) => Writer;
}

const FORMATS: readonly Format[] = [
  { name: 'text', extensions: [], read: readText },
  {
    name: 'conllu',
    extensions: ['.conllu', '.conllup'],
    read: readConllu,
    createScanner: () => new ConlluScanner(),
    createWriter: (options) => createConlluWriter('conllu', options),
  },
  {
    name: 'cupt',
    extensions: ['.cupt'],
    read: readConllu,
    createScanner: () => new ConlluScanner(),
    createWriter: (options) => createConlluWriter('cupt', options),
  },
  {
    name: 'vertical',
    extensions: ['.vert', '.vrt', '.vertical'],
    read: readVertical,
    createScanner: () => new VerticalScanner(),
    createWriter: (options) => createColumnWriter('vertical', options),
  },
  {
    name: 'emtsv',
    extensions: ['.emtsv', '.xtsv'],
    read: readEmtsv,
    createScanner: () => new EmtsvScanner(),
    createWriter: (options) => createColumnWriter('emtsv', options),
  },
  { name: 'json', extensions: ['.json', '.jsonl'], createWriter: createJsonWriter },
  { name: 'view', extensions: [], createWriter: createViewWriter },
  { name: 'kwic', extensions: ['.tsv', '.csv', '.xlsx'], holdsLines: true },
  { name: 'senseval', extensions: ['.xml', '.key'], holdsLines: true },
];

export const READABLE: readonly string[] = FORMATS.filter((format) => format.read).map(({ name }) => name);
export const WRITABLE: readonly string[] = FORMATS.filter((format) => format.createWriter).map(({ name }) => name);

/** Formats that hold concordance lines, not sentences. sense-lines.ts reads them. */
export const LINE_FORMATS: readonly string[] = FORMATS.filter((format) => format.holdsLines).map(({ name }) => name);
/** What labelled senses are read from. The last two are the layouts of sets that we measure on. */
export const SENSE_FORMATS: readonly string[] = [...LINE_FORMATS, 'conllu', 'cupt', 'homographs', 'szeged'];

/** The format that a file's extension names, looking past `.gz`. */
export function formatOfPath(path: string): string | undefined {
  const extension = extname(path.toLowerCase().replace(/\.gz$/, ''));
  return FORMATS.find((format) => format.extensions.includes(extension))?.name;
}

export function readerOf(name: string): Reader {
  const read = FORMATS.find((format) => format.name === name)?.read;
  if (!read) throw new InputError(`Cannot read the format "${name}". Give --from one of: ${READABLE.join(', ')}.`);
  return read;
}

/** For the formats that have a token on each line. */
export function createScanner(name: string): LineScanner | undefined {
  return FORMATS.find((format) => format.name === name)?.createScanner?.();
}

/** The output when none is named: vertical and emtsv come back as they are, since CoNLL-U has no place for all they hold. */
export function defaultOutputOf(from: string): string {
  return from === 'vertical' || from === 'emtsv' ? from : 'conllu';
}

/** The format that the name of an output asks for. emtsv's own tools name their files `.tsv`. */
export function formatOfOutput(path: string, from: string): string | undefined {
  const isTsv = /\.tsv(?:\.gz)?$/i.test(path);
  return isTsv && (from === 'emtsv' || from === 'vertical') ? from : formatOfPath(path);
}

export function createWriter(name: string, options: WriterOptions): Writer {
  const create = FORMATS.find((format) => format.name === name)?.createWriter;
  if (!create) throw new InputError(`Cannot write the format "${name}". Give --to one of: ${WRITABLE.join(', ')}.`);
  return create(options);
}
