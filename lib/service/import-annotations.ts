import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../document/errors.ts';
import type { Sentence } from '../document/sentence.ts';
import { readConllu } from '../formats/conllu.ts';
import { decodeText, explainFileError } from '../formats/decode.ts';
import { formatOfPath } from '../formats/registry.ts';
import { readSenseLines } from '../formats/sense-lines.ts';
import { readSource } from '../formats/senses/source.ts';
import { languageOf } from '../languages/index.ts';
import type { Store } from '../storage/store.ts';
import { addLvcSentences } from './lvcs/annotations.ts';
import type { Added } from './models/annotation-ids.ts';
import { addSenseLines } from './senses/annotations.ts';

export interface ImportedFile extends Omit<Added, 'ids'> {
  readonly kind: 'senses' | 'lvcs';
}

async function* unpacked(name: string, bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  try {
    yield* /\.gz$/i.test(name) ? pipeline(Readable.from([bytes]), createGunzip(), () => {}) : [bytes];
  } catch (error) {
    throw explainFileError(error, name);
  }
}

async function annotatedSentences(file: string, chunks: AsyncIterable<Uint8Array>): Promise<Sentence[]> {
  const { bytes } = await readSource(chunks, file);
  const batches: Sentence[][] = [];
  for await (const batch of readConllu(decodeText([bytes], { file }), { file })) batches.push(batch);
  const sentences = batches.flat().filter(({ lvcs }) => lvcs);
  if (sentences.length > 0) return sentences;
  throw new InputError(`${file}: no sentence is annotated for LVCs. In PARSEME:MWE, write 1:LVC.full, 1 or *.`);
}

/**
 * Stores a file's annotations without training: LVCs from `.cupt`, senses from any other. Repeating it changes
 * nothing, and a fault in the file stores nothing. Notes and errors may quote the file.
 */
export async function importAnnotationFile(
  store: Store,
  lang: string,
  name: string,
  bytes: Uint8Array,
): Promise<ImportedFile> {
  const { code } = languageOf(lang);
  const kind = formatOfPath(name) === 'cupt' ? 'lvcs' : 'senses';
  const chunks = unpacked(name, bytes);
  const { added, corrected, unchanged, notes } =
    kind === 'lvcs'
      ? await addLvcSentences(store, code, await annotatedSentences(name, chunks))
      : await addSenseLines(store, code, await readSenseLines(name, { bytes: chunks }));
  return { kind, added, corrected, unchanged, notes };
}
