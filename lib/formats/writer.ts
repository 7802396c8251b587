import type { SentenceBatches } from '../document/sentence.ts';
import type { CodePointIndex } from './code-points.ts';

export interface TreeOptions {
  /** The sentences are parsed, so CoNLL-U Plus needs columns for the trees. */
  readonly trees?: boolean;
  /** By default a tree whose relations are not UD's is written back as it was read. */
  readonly replacesTrees?: boolean;
}

export interface WriterOptions extends TreeOptions {
  readonly lang: string;
  readonly models: Readonly<Record<string, string>>;
  /** For a writer that starts in the middle of an output: its sentences are numbered on from here. */
  readonly sentencesBefore?: number;
  readonly colour?: boolean;
  /** For the view: list every word with its lemma and tags. */
  readonly everyWord?: boolean;
}

/** Whole characters, as text or as UTF-8. */
export type Output = string | Buffer;

/** Called once for each input of a run, in order. Given an index of the input, it counts offsets in code points. */
export type Writer = (batches: SentenceBatches, codePoints?: CodePointIndex) => AsyncGenerator<Output>;
