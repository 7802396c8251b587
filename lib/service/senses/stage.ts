import type { Sentence, SentenceBatches } from '../../document/sentence.ts';
import { type SenseOptions, SenseTagger } from '../../senses/sense-tagger.ts';
import type { Store } from '../../storage/store.ts';
import { grammarOf } from '../shared-grammar.ts';
import { loadVectors } from '../vectors.ts';
import { openSenseModels, type SenseModels } from './sense-models.ts';

export interface SenseStage {
  readonly version: string;
  /** Takes tagged sentences, and yields each once the context of its ambiguous words has arrived. */
  run(batches: SentenceBatches, options?: SenseOptions): AsyncGenerator<Sentence[]>;
}

const taggers = new WeakMap<SenseModels, SenseTagger>();

export async function loadSenseStage(lang: string, store?: Store): Promise<SenseStage> {
  const [models, grammar, vectors] = await Promise.all([
    openSenseModels(lang, store),
    grammarOf(lang, store),
    loadVectors(lang),
  ]);
  const tagger = taggers.get(models) ?? new SenseTagger(models, grammar.tagger, vectors);
  taggers.set(models, tagger);
  return { version: models.version, run: (batches, options) => tagger.run(batches, options) };
}
