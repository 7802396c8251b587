import { Collection } from '../../storage/collection.ts';
import { digestOf, keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import type { ModelSlot, StoredVersion } from './live-model.ts';
import type { StoredSentence } from './stored-sentence.ts';

const FORMAT = 1;
const MODEL_KEY = 'model';

/** A language has one model of each kind that learns from whole sentences. */
export const MODEL_KINDS = ['lvc', 'grammar'] as const;
export type ModelKindName = (typeof MODEL_KINDS)[number];

export interface SentenceAnnotation {
  readonly sentence: StoredSentence;
  /** When and where it was first imported. Learners make their folds of neighbouring sentences. */
  readonly order: readonly [time: number, position: number];
  /** The marks of the models from scratch that it was imported for. */
  readonly imports: readonly string[];
}

export interface SentenceModelDefinition {
  /** Null to learn from every stored sentence, on top of the bundled models; else from those with this mark alone. */
  readonly onlyImport: string | null;
  readonly method?: string;
}

export interface SentenceModelVersion<Foundations extends object = object> extends StoredVersion {
  readonly builtOn: Foundations;
  readonly sentences: number;
}

export interface SentenceRecords {
  readonly definitions: Collection<SentenceModelDefinition>;
  /** By `sentenceKey`. */
  readonly annotations: Collection<SentenceAnnotation>;
}

export interface SentenceData {
  readonly definition: SentenceModelDefinition;
  readonly sentences: readonly StoredSentence[];
  /** Stored sentences that a model from scratch does not learn from. */
  readonly setAside: number;
  readonly digest: string;
}

export type SentenceSlot<Foundations extends object = object> = SentenceRecords &
  ModelSlot<SentenceData, SentenceModelVersion<Foundations>>;

async function readSentenceData({ definitions, annotations }: SentenceRecords): Promise<SentenceData> {
  const definition = (await definitions.get(MODEL_KEY))?.value ?? { onlyImport: null };
  const all = await annotations.all();
  const sentences = all
    .filter(({ imports }) => definition.onlyImport === null || imports.includes(definition.onlyImport))
    .sort((a, b) => a.order[0] - b.order[0] || a.order[1] - b.order[1])
    .map(({ sentence }) => sentence);
  const digest = digestOf([definition, ...sentences].map((record) => digestOf(JSON.stringify(record))).join());
  return { definition, sentences, setAside: all.length - sentences.length, digest };
}

export const sentencePartition = (kind: ModelKindName, lang: string, name: string): string =>
  `${kind}/${keyPart(lang)}/${name}`;

/** All of a slot but what its kind of model must add. */
export function sentenceSlot<Foundations extends object>(
  store: Store,
  kind: ModelKindName,
  lang: string,
): Omit<SentenceSlot<Foundations>, 'train' | 'foundationsFor'> {
  const collection = <Value>(name: string): Collection<Value> =>
    new Collection(store.table, sentencePartition(kind, lang, name), FORMAT);
  const records: SentenceRecords = { definitions: collection('definitions'), annotations: collection('annotations') };
  return {
    ...records,
    store,
    lang,
    name: `the ${kind} of "${lang}"`,
    key: MODEL_KEY,
    live: collection('live'),
    history: collection('history'),
    readData: () => readSentenceData(records),
  };
}
