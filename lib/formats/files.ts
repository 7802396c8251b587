import type { Sentence } from '../document/sentence.ts';
import { type ConlluOptions, readConllu } from './conllu.ts';
import { openText } from './decode.ts';

/** A whole CoNLL-U, CoNLL-U Plus or cupt file, for training and evaluation. */
export async function readSentences(
  path: string,
  options: Pick<ConlluOptions, 'warn'> & { readonly encoding?: string } = {},
): Promise<Sentence[]> {
  const batches: Sentence[][] = [];
  const chunks = openText(path, options.encoding);
  for await (const batch of readConllu(chunks, { file: path, warn: options.warn })) batches.push(batch);
  return batches.flat();
}
