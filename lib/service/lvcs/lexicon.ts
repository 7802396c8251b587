import { copySentence } from '../../document/copy.ts';
import { InputError } from '../../document/errors.ts';
import type { Sentence, SentenceBatches } from '../../document/sentence.ts';
import { readText } from '../../formats/text.ts';
import { refuseRawText } from '../../languages/index.ts';
import { storeToRead } from '../../storage/embedded.ts';
import { listOfSentences } from '../models/import-sentences.ts';
import { loadPipeline, type Pipeline, type PipelineOptions } from '../pipeline.ts';
import type { TagOptions } from '../tag.ts';
import { addToTally, createTally, type LvcType, typesOf } from './type-tally.ts';

export const MAX_EXAMPLES: number = 20;

export interface LexiconOptions
  extends Pick<TagOptions, 'lang' | 'store' | 'lines'>,
    Pick<PipelineOptions, 'lvcMethod' | 'reanalyse'> {
  /** The most example sentences for a type; 3 by default. */
  readonly examples?: number;
  /** Leave out rarer types. */
  readonly minFrequency?: number;
}

export interface LvcLexicon {
  readonly lang: string;
  readonly models: Readonly<Record<string, string>>;
  /** The tokens of the corpus. */
  readonly words: number;
  readonly types: readonly LvcType[];
}

/** The LVC types of a corpus that is opened once the pipeline is ready. */
export async function lexiconOf(
  open: (pipeline: Pipeline) => SentenceBatches,
  options: LexiconOptions,
): Promise<LvcLexicon> {
  const { examples = 3, minFrequency = 1 } = options ?? {};
  if (!Number.isInteger(examples) || examples < 0 || examples > MAX_EXAMPLES) {
    throw new InputError(`A type cannot have ${examples} examples. Use a whole number from 0 to ${MAX_EXAMPLES}.`);
  }
  if (!Number.isInteger(minFrequency)) throw new InputError(`A frequency of ${minFrequency} is not a whole number.`);
  const pipeline = await loadPipeline(options?.lang, {
    ...options,
    stages: ['lvcs'],
    store: storeToRead(options?.store),
  });
  const tally = createTally(examples);
  for await (const batch of pipeline.run(open(pipeline))) for (const sentence of batch) addToTally(tally, sentence);
  const types = typesOf(tally).filter(({ frequency }) => frequency >= minFrequency);
  return { lang: pipeline.language.code, models: pipeline.models, words: tally.words, types };
}

type Corpus = string | Iterable<string | Sentence> | AsyncIterable<string | Sentence>;

/** The LVC types of a text, or of a stream of whole texts or of sentences from `readSentences`. */
export function lexicon(corpus: Corpus, options: LexiconOptions): Promise<LvcLexicon> {
  return lexiconOf(async function* ({ language }) {
    for await (const part of typeof corpus === 'string' ? [corpus] : corpus) {
      if (typeof part !== 'string') yield listOfSentences([part]).map(copySentence);
      else {
        refuseRawText(language.code);
        yield* readText([part], { language, lines: options.lines });
      }
    }
  }, options);
}
