import { languageOf } from '../../languages/index.ts';
import { decodeSenseModel, type SenseModel } from '../../senses/model.ts';
import type { Store } from '../../storage/store.ts';
import { untilChanged } from '../models/revision.ts';
import { type Serving, servedModel } from '../models/served-model.ts';
import { versionOf } from '../version.ts';
import { bundledSenses, type VersionedSenses } from './bundled-senses.ts';
import { entriesFor } from './lemma-names.ts';
import { senseSlot, type TrainingData } from './refresh-model.ts';
import { type ModelVersion, senseRecords } from './sense-records.ts';

const QUICK_LINES = 2000;

const SERVING: Serving<TrainingData, SenseModel> = {
  decode: decodeSenseModel,
  isQuickToTrain: ({ lines }) => lines.length <= QUICK_LINES,
};

/** The models that are live at one moment: the bundled ones, overridden lemma by lemma by a store's. */
export interface SenseModels extends VersionedSenses {
  /** The store's models, by the name of their entry. */
  readonly trained: ReadonlyMap<string, ModelVersion>;
  /** The lemma may be a set or one of its members. */
  find(lemma: string, pos?: string): Promise<SenseModel | undefined>;
}

async function readModels(lang: string, store: Store | undefined): Promise<SenseModels> {
  const [bundled, live] = await Promise.all([bundledSenses(lang), store ? senseRecords(store, lang).live.all() : []]);
  // Where two claim a part of speech, the later has it, and that should be the one made for it.
  live.sort((a, b) => b.entry.upos.length - a.entry.upos.length);
  const trained = new Map(live.map((version) => [version.entry.name, version]));
  const entries = [...bundled.entries.filter(({ name }) => !trained.has(name)), ...live.map(({ entry }) => entry)];
  const load = async (name: string): Promise<SenseModel> => {
    const version = trained.get(name);
    if (!store || !version) return (await bundled.load([name]))[0];
    return (await servedModel(senseSlot(store, lang, name), version, SERVING)).model;
  };
  const parts = [bundled.version, ...live.map(({ artifact }) => artifact)];
  return {
    version: live.length > 0 ? versionOf(Buffer.from(parts.join())) : bundled.version,
    entries,
    trained,
    load: (names) => Promise.all(names.map(load)),
    async find(lemma: string, pos?: string): Promise<SenseModel | undefined> {
      const [entry] = entriesFor(entries, lemma, pos);
      return entry && load(entry.name);
    },
  };
}

const currentModels = untilChanged(readModels);

/** Cheap enough to call for each request: while nothing is trained, it gives the same object. */
export async function openSenseModels(lang: string, store?: Store): Promise<SenseModels> {
  return currentModels(languageOf(lang).code, store);
}
