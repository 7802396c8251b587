import { existsSync } from 'node:fs';
import { InputError } from '../document/errors.ts';
import type { Sentence } from '../document/sentence.ts';
import { readConllu } from './conllu.ts';
import { openBytes } from './decode.ts';
import { formatOfPath, SENSE_FORMATS } from './registry.ts';
import type { InventoryRow } from './senses/inventory.ts';
import type { InstanceName } from './senses/senseval.ts';
import { type LocatedLine, readSource, type SourceFile, textOf } from './senses/source.ts';
import type { Table } from './senses/table.ts';

export type { InventoryRow, LocatedLine };

export interface SenseLineOptions {
  /** One of SENSE_FORMATS. By default the extension's, else kwic. */
  readonly from?: string;
  /** By default UTF-8, or what a Senseval file declares. */
  readonly encoding?: string;
  /** The path of a Senseval key. By default the `.key` file beside the input, if there is one. */
  readonly key?: string;
  /** For lines that name no lemma. */
  readonly lemma?: string;
  readonly warn?: (message: string) => void;
  /** The content, if it is not to be read from the path. */
  readonly bytes?: AsyncIterable<Uint8Array>;
}

export interface SenseFile {
  readonly lines: LocatedLine[];
  /** For kwic: the table as given, a row for each line. */
  readonly table?: Table;
  /** For senseval: the name of each line. */
  readonly instances?: readonly InstanceName[];
}

export function keyBeside(path: string): string {
  return `${path.replace(/(\.xml)?(\.gz)?$/i, '')}.key`;
}

async function keyOf(path: string, { key, bytes }: SenseLineOptions): Promise<SourceFile | undefined> {
  const beside = keyBeside(path);
  const found = key ?? (bytes ? undefined : [beside, `${beside}.gz`].find((candidate) => existsSync(candidate)));
  return found === undefined ? undefined : readSource(openBytes(found), found);
}

async function readConlluLines(source: SourceFile, options: SenseLineOptions): Promise<LocatedLine[]> {
  const { linesOfSentences } = await import('./senses/conllu-lines.ts');
  const chunks = (async function* (): AsyncGenerator<string> {
    yield await textOf(source);
  })();
  const batches: Sentence[][] = [];
  for await (const batch of readConllu(chunks, { file: source.file, warn: options.warn })) batches.push(batch);
  return linesOfSentences(batches.flat(), source.file, options);
}

export async function readSenseFile(path: string, options: SenseLineOptions = {}): Promise<SenseFile> {
  const format = options.from ?? formatOfPath(path) ?? 'kwic';
  if (!SENSE_FORMATS.includes(format)) {
    throw new InputError(
      `${path}: ${format} holds no labelled lines. Give --from one of: ${SENSE_FORMATS.join(', ')}.`,
    );
  }
  const source = await readSource(options.bytes ?? openBytes(path), path, options.encoding);
  switch (format) {
    case 'kwic':
      return (await import('./senses/kwic.ts')).readKwic(source, options.lemma);
    case 'senseval':
      return (await import('./senses/senseval.ts')).readSenseval(source, {
        ...options,
        key: await keyOf(path, options),
      });
    case 'homographs':
      return { lines: await (await import('./senses/homographs.ts')).readHomographs(source) };
    case 'szeged':
      return { lines: await (await import('./senses/szeged.ts')).readSzeged(source) };
    default:
      return { lines: await readConlluLines(source, options) };
  }
}

/** Every line of the file, labelled or not. Lemmas are in lower case. */
export async function readSenseLines(path: string, options: SenseLineOptions = {}): Promise<LocatedLine[]> {
  return (await readSenseFile(path, options)).lines;
}

/** A table of `lemma` and `sense`, and optionally `pos`, `sense_lemma` and `gloss`. */
export async function readInventory(path: string, encoding?: string): Promise<InventoryRow[]> {
  const { readInventoryTable } = await import('./senses/inventory.ts');
  return readInventoryTable(await readSource(openBytes(path), path, encoding));
}
