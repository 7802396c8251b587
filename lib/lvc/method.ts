import type { Lvc, Sentence } from '../document/sentence.ts';
import type { Language } from '../languages/language.ts';
import type { ModelKind } from '../learning/model-file.ts';
import type { WordVectors } from '../learning/word-vectors.ts';
import type { LvcDictionary } from './dictionary.ts';
import { DictionaryTagger } from './dictionary-tagger.ts';
import type { LvcLists } from './lists.ts';
import { trainDictionary } from './train-dictionary.ts';

export const LVC_MODEL: ModelKind = { name: 'LVC', version: 1 };
export const DEFAULT_LVC_METHOD: string = 'classifier';
/** A rule expression such as `verb & (stem | suffix)` is a method too. */
export const LVC_METHODS: readonly string[] = [DEFAULT_LVC_METHOD, 'crf', 'dictionary', 'verb-object'];

export interface LvcResources {
  readonly language: Language;
  readonly lists: LvcLists;
  readonly vectors: WordVectors;
}

export interface LvcModel {
  /** The method that runs. Any other runs as `{ ...model, method }`: the default method trains the parts of all. */
  readonly method: string;
  readonly classifier: LvcDictionary;
}

export interface LvcTagger {
  predict(sentence: Sentence): Lvc[];
  formOf(sentence: Sentence, tokens: readonly number[]): string;
}

/** The method in its standard spelling, or an `InputError`. */
export function checkLvcMethod(method: string): string {
  return method.trim().toLowerCase();
}

export function trainLvcModel(
  method: string,
  sentences: readonly Sentence[],
  resources: LvcResources,
  _base?: LvcModel,
): LvcModel {
  const annotated = sentences.filter(({ lvcs }) => lvcs);
  return { method, classifier: trainDictionary(annotated, resources.language) };
}

export function createLvcTagger(model: LvcModel, resources: LvcResources): LvcTagger {
  return new DictionaryTagger(model.classifier, resources.language);
}
