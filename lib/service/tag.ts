import { copySentence } from '../document/copy.ts';
import { InputError } from '../document/errors.ts';
import type { Sentence } from '../document/sentence.ts';
import { type TaggedText, toTaggedText, withCodePointOffsets } from '../formats/json.ts';
import { type LineMode, segment } from '../grammar/tokeniser/segment.ts';
import { refuseRawText } from '../languages/index.ts';
import { storeToRead } from '../storage/embedded.ts';
import type { Store } from '../storage/store.ts';
import { listOfSentences } from './models/import-sentences.ts';
import { loadPipeline, type Pipeline, type PipelineOptions } from './pipeline.ts';

export interface TagOptions extends Pick<PipelineOptions, 'stages' | 'evidence' | 'minProbability' | 'lvcMethod'> {
  /** `hu` or `en`. */
  readonly lang: string;
  /** What a line break means. By default it is a space, and a blank line ends a sentence. */
  readonly lines?: LineMode;
  /** The unit of `start` and `end`. By default `text.slice(start, end)` is the token. */
  readonly offsets?: 'utf-16' | 'code-points';
  /** The folder of your own models: by default LEXEMA_STORE, else `.lexema`. Null uses the bundled models alone. */
  readonly store?: string | Store | null;
}

async function runWhole(pipeline: Pipeline, sentences: Sentence[]): Promise<TaggedText> {
  const batches: Sentence[][] = [];
  for await (const batch of pipeline.run([sentences])) batches.push(batch);
  return toTaggedText(pipeline.language.code, pipeline.models, batches.flat());
}

/** Tags each text on its own, all with the same models. */
export async function tagEach(texts: readonly string[], options: TagOptions): Promise<TaggedText[]> {
  refuseRawText(options?.lang);
  if (![undefined, 'utf-16', 'code-points'].includes(options.offsets)) {
    throw new InputError(`Unknown value "${options.offsets}" for offsets. Use utf-16 or code-points.`);
  }
  const pipeline = await loadPipeline(options?.lang, { ...options, store: storeToRead(options?.store) });
  const results: TaggedText[] = [];
  for (const text of texts) {
    const result = await runWhole(pipeline, segment(text, pipeline.language, options.lines));
    results.push(options.offsets === 'code-points' ? withCodePointOffsets(result, text) : result);
  }
  return results;
}

/** Finds the sentences, tokens, lemmas, tags, trees, senses and light verb constructions of a text. */
export async function tag(text: string, options: TagOptions): Promise<TaggedText> {
  if (typeof text !== 'string') throw new InputError(`The text must be a string, not ${typeof text}. Decode it first.`);
  return (await tagEach([text], options))[0];
}

/** As `tag`, for sentences from `readSentences`, in any language that has a model. What they hold is kept. */
export async function tagSentences(
  sentences: Iterable<Sentence>,
  options: Omit<TagOptions, 'lines' | 'offsets'> & Pick<PipelineOptions, 'reanalyse'>,
): Promise<TaggedText> {
  const pipeline = await loadPipeline(options?.lang, { ...options, store: storeToRead(options?.store) });
  return runWhole(pipeline, listOfSentences(sentences).map(copySentence));
}
