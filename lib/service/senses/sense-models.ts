import { languageOf } from '../../languages/index.ts';
import type { SenseModel } from '../../senses/model.ts';
import type { Store } from '../../storage/store.ts';
import { versionOf } from '../version.ts';
import { bundledSenses, type VersionedSenses } from './bundled-senses.ts';
import { entriesFor } from './lemma-names.ts';
import { type ModelVersion, REVISION_KEY, senseRecords } from './sense-records.ts';
import { loadStoredModel } from './stored-models.ts';

/** The models that are live at one moment: the bundled ones, overridden lemma by lemma by a store's. */
export interface SenseModels extends VersionedSenses {
  /** The store's models, by the name of their entry. */
  readonly trained: ReadonlyMap<string, ModelVersion>;
  /** The lemma may be a set or one of its members. */
  find(lemma: string, pos?: string): Promise<SenseModel | undefined>;
}

interface Snapshot {
  readonly models: SenseModels;
  readonly revision: number | undefined;
  readonly expires: number;
}

/** Matters only if a trainer died between making a model live and saying so. */
const MAX_AGE_MS = 60_000;

const NO_STORE = {};
const snapshots = new WeakMap<object, Map<string, Snapshot>>();

async function readModels(lang: string, store: Store | undefined): Promise<SenseModels> {
  const bundled = await bundledSenses(lang);
  const live = store ? await senseRecords(store, lang).live.all() : [];
  // Where two claim a part of speech, the later has it, and that should be the one made for it.
  live.sort((a, b) => b.entry.upos.length - a.entry.upos.length);
  const trained = new Map(live.map((version) => [version.entry.name, version]));
  const entries = [...bundled.entries.filter(({ name }) => !trained.has(name)), ...live.map(({ entry }) => entry)];
  const load = async (name: string): Promise<SenseModel> => {
    const version = trained.get(name);
    return store && version ? loadStoredModel(store, lang, version) : (await bundled.load([name]))[0];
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

/** Cheap enough to call for each request: while nothing is trained, it gives the same object. */
export async function openSenseModels(lang: string, store?: Store): Promise<SenseModels> {
  const { code } = languageOf(lang);
  const ofStore = snapshots.get(store ?? NO_STORE) ?? new Map<string, Snapshot>();
  snapshots.set(store ?? NO_STORE, ofStore);
  const revision = store && (await senseRecords(store, code).revision.get(REVISION_KEY))?.version;
  const known = ofStore.get(code);
  if (known && known.revision === revision && Date.now() < known.expires) return known.models;
  const models = await readModels(code, store);
  ofStore.set(code, { models, revision, expires: Date.now() + MAX_AGE_MS });
  return models;
}
