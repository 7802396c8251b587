import { encodeSenseModel } from '../../senses/model.ts';
import { digestOf, keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import { type ModelSlot, type Refreshed as RefreshedSlot, refresh } from '../models/live-model.ts';
import { grammarOf } from '../shared-grammar.ts';
import { currentFoundations } from './foundations.ts';
import { type Annotation, type LemmaDefinition, type ModelVersion, prefixOf, senseRecords } from './sense-records.ts';

export interface TrainingData {
  readonly definition: LemmaDefinition;
  readonly lines: readonly Annotation[];
  /** Annotations whose sense has left the inventory. */
  readonly setAside: number;
  readonly digest: string;
}

export type Refreshed = RefreshedSlot<TrainingData, ModelVersion>;

export function digestOfData(definition: LemmaDefinition, lines: readonly Annotation[]): string {
  return digestOf([definition, ...lines].map((record) => digestOf(JSON.stringify(record))).join());
}

export async function readTrainingData(store: Store, lang: string, name: string): Promise<TrainingData> {
  const { definitions, annotations } = senseRecords(store, lang);
  const definition = (await definitions.get(keyPart(name)))?.value;
  if (!definition) throw new Error(`The store does not define "${name}".`);
  const all = (await annotations.all(prefixOf(definition.lemma))).filter(({ model }) => model === name);
  const ids = new Set(definition.senses.map(({ id }) => id));
  const lines = all.filter(({ sense }) => ids.has(sense));
  return { definition, lines, setAside: all.length - lines.length, digest: digestOfData(definition, lines) };
}

export function senseSlot(store: Store, lang: string, name: string): ModelSlot<TrainingData, ModelVersion> {
  const { live, history } = senseRecords(store, lang);
  return {
    store,
    lang,
    name: `"${name}"`,
    key: keyPart(name),
    live,
    history,
    readData: () => readTrainingData(store, lang, name),
    foundationsFor: ({ builtOn }) => currentFoundations(store, lang, builtOn.bundled !== null),
    async train({ definition, lines }) {
      const { buildModel } = await import('./build-model.ts');
      const builtOn = await currentFoundations(store, lang, definition.extendsBundled);
      const model = await buildModel(lang, await grammarOf(lang, store), definition, lines);
      const details = { entry: definition.entry, builtOn, lines: lines.length };
      return model && { bytes: encodeSenseModel(model), details };
    },
  };
}

export function refreshModel(store: Store, lang: string, name: string): Promise<Refreshed> {
  return refresh(senseSlot(store, lang, name));
}
