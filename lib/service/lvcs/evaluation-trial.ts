import type { Sentence } from '../../document/sentence.ts';
import { anyLanguage } from '../../languages/index.ts';
import type { LvcModel, LvcResources } from '../../lvc/method.ts';
import { gatherEntries } from '../../lvc/paper/entries.ts';
import type { Store } from '../../storage/store.ts';
import { analyserOf } from '../treebank/analyser.ts';
import { counted } from '../wording.ts';
import { annotatedIn, copyToAnalyse, hasUdTags, type NamedSentences, type Warn } from './evaluation-corpus.ts';
import { bundledLvcModel, lvcResourcesOf } from './resources.ts';
import { liveLvcModel } from './stage.ts';

export interface LvcTrialOptions {
  readonly lang: string;
  readonly test: NamedSentences;
  /** What to learn from, in the place of the live model. */
  readonly train?: readonly NamedSentences[];
  /** Whether training adds to the bundled model. */
  readonly add?: boolean;
  /** Other corpora, whose LVCs take the place of the dictionary. */
  readonly dictionary?: readonly NamedSentences[];
  readonly givenTags?: boolean;
  readonly store?: Store;
  readonly warn: Warn;
}

/** Analysed and parsed sentences, with all that the methods need. */
export interface Trial {
  readonly test: readonly Sentence[];
  readonly train: readonly Sentence[];
  readonly resources: LvcResources;
  /** The model to score or to add to; undefined when training starts from nothing. */
  base(): Promise<LvcModel | undefined>;
}

async function baseOf({ lang, store, train = [], add }: LvcTrialOptions): Promise<LvcModel | undefined> {
  if (train.length === 0) return (await liveLvcModel(lang, store)).model;
  return add ? (await bundledLvcModel(lang))?.model : undefined;
}

export async function openTrial(options: LvcTrialOptions): Promise<Trial> {
  const { lang, store, warn, train = [], dictionary = [] } = options;
  const { lvc: rules } = anyLanguage(lang);
  const [grammar, resources] = await Promise.all([analyserOf(lang, store), lvcResourcesOf(lang, store)]);
  // With no tagger for the language, the file's own analysis is all there is.
  const givenTags = options.givenTags || grammar.version === 'given';
  const prepare = (file: NamedSentences): Sentence[] => {
    const sentences = annotatedIn(file, warn);
    const untagged = givenTags ? sentences.filter((sentence) => !hasUdTags(sentence)).length : 0;
    if (untagged > 0) warn(`${file.name}: analysing afresh ${counted(untagged, 'sentence')} with no UD tags.`);
    return sentences.map((sentence) => {
      const copy = copyToAnalyse(sentence, givenTags);
      grammar.analyse(copy);
      grammar.parse(copy);
      return copy;
    });
  };
  const entries = [...gatherEntries(dictionary.flatMap(prepare), resources.lists['light-verbs'], rules).keys()];
  return {
    test: prepare(options.test),
    train: train.flatMap(prepare),
    resources: entries.length > 0 ? { ...resources, lists: { ...resources.lists, dictionary: entries } } : resources,
    base: () => baseOf(options),
  };
}
