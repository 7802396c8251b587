import type { Sentence } from '../../document/sentence.ts';
import type { Language } from '../../languages/language.ts';
import type { CrfData } from '../../learning/crf.ts';
import { type CrfSettings, trainCrf } from '../../learning/crf-train.ts';
import { packStrings, unpackStrings } from '../../learning/model-file.ts';
import type { LvcLists } from '../lists.ts';
import { CrfFeatures } from './crf-features.ts';
import { LABELS, labelsOf } from './crf-labels.ts';
import { gatherEntries } from './entries.ts';
import { EntryMatcher } from './entry-matcher.ts';
import { countForms, type Frequencies } from './frequencies.ts';

export interface PaperResources {
  readonly language: Language;
  readonly lists: LvcLists;
}

/** Packed strings: the entries, and those of them that are `LVC.cause`. */
export interface LearntDictionary {
  readonly entries: Uint8Array;
  readonly causative: Uint8Array;
}

export interface ChainData {
  readonly weights: CrfData;
  readonly frequencies: Frequencies;
}

const FOLDS = 5;
const SETTINGS: CrfSettings = {
  labels: LABELS,
  epochs: 8,
  learningRate: 0.1,
  maxFeatures: 30_000,
};

export function learnDictionary(
  sentences: readonly Sentence[],
  { language, lists }: PaperResources,
  base?: LearntDictionary,
): LearntDictionary {
  const entries = new Set(base && unpackStrings(base.entries));
  const causatives = new Set(base && unpackStrings(base.causative));
  for (const [entry, { all, causative }] of gatherEntries(sentences, lists['light-verbs'], language.lvc)) {
    entries.add(entry);
    if (2 * causative > all) causatives.add(entry);
    else causatives.delete(entry);
  }
  return { entries: packStrings([...entries].sort()), causative: packStrings([...causatives].sort()) };
}

/** The list named `dictionary`, or while that is empty, what was learnt. */
export function entriesInUse(learnt: LearntDictionary, lists: LvcLists): readonly string[] {
  return lists.dictionary.length > 0 ? lists.dictionary : unpackStrings(learnt.entries);
}

/** Each sentence sees a dictionary learnt from the other folds, or the CRF would take every LVC to be in it. */
export function trainChain(
  sentences: readonly Sentence[],
  resources: PaperResources,
  base?: { readonly dictionary: LearntDictionary; readonly crf?: ChainData },
): ChainData {
  const { language, lists } = resources;
  const frequencies = countForms(sentences, base?.crf?.frequencies);
  const extractor = new CrfFeatures(language.lvc, lists, frequencies);
  // Folds are runs of sentences, since a document repeats its LVCs.
  const foldOf = (at: number): number => Math.floor((at * FOLDS) / sentences.length);
  const dictionaries = Array.from({ length: FOLDS }, (_, fold) => {
    const others = sentences.filter((_, at) => foldOf(at) !== fold);
    return new EntryMatcher(entriesInUse(learnDictionary(others, resources, base?.dictionary), lists), language);
  });
  const examples = sentences.map(({ tokens, lvcs = [] }, at) => ({
    features: extractor.extract(tokens, dictionaries[foldOf(at)]),
    labels: labelsOf(lvcs, tokens.length),
  }));
  return { weights: trainCrf(examples, SETTINGS, base?.crf?.weights), frequencies };
}
