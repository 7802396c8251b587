import { randomUUID } from 'node:crypto';
import { encodeSenseModel } from '../../senses/model.ts';
import { digestOf, keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import { buildModel } from './build-model.ts';
import { currentFoundations, isUsable } from './foundations.ts';
import {
  type Annotation,
  artifactKey,
  type LemmaDefinition,
  type ModelVersion,
  prefixOf,
  REVISION_KEY,
  senseRecords,
} from './sense-records.ts';
import { readArtifact } from './stored-models.ts';

export interface TrainingData {
  readonly definition: LemmaDefinition;
  readonly lines: readonly Annotation[];
  /** Annotations whose sense has left the inventory. */
  readonly setAside: number;
  readonly digest: string;
}

export interface Refreshed {
  readonly data: TrainingData;
  /** Undefined if no line is left to learn from. */
  readonly version: ModelVersion | undefined;
  readonly changed: boolean;
}

export async function readTrainingData(store: Store, lang: string, name: string): Promise<TrainingData> {
  const { definitions, annotations } = senseRecords(store, lang);
  const definition = (await definitions.get(keyPart(name)))?.value;
  if (!definition) throw new Error(`The store does not define "${name}".`);
  const all = (await annotations.all(prefixOf(definition.lemma))).filter(({ model }) => model === name);
  const ids = new Set(definition.senses.map(({ id }) => id));
  const lines = all.filter(({ sense }) => ids.has(sense));
  const digest = digestOf([definition, ...lines].map((record) => digestOf(JSON.stringify(record))).join());
  return { definition, lines, setAside: all.length - lines.length, digest };
}

/** Trains a model and stores it, without making it live. */
export async function trainVersion(store: Store, lang: string, data: TrainingData): Promise<ModelVersion | undefined> {
  const { definition, lines, digest } = data;
  const model = await buildModel(lang, definition, lines);
  if (!model) return undefined;
  const bytes = encodeSenseModel(model);
  const version: ModelVersion = {
    entry: definition.entry,
    artifact: digestOf(bytes),
    builtOn: await currentFoundations(lang, definition.extendsBundled),
    learntFrom: digest,
    lines: lines.length,
    trainedAt: new Date().toISOString(),
  };
  await store.blobs.put(artifactKey(version.artifact), bytes);
  const key = `${prefixOf(definition.entry.name)}${Date.parse(version.trainedAt)}/${version.artifact}`;
  await senseRecords(store, lang).history.put(key, version, undefined);
  return version;
}

async function isCurrent(store: Store, lang: string, live: ModelVersion, { digest }: TrainingData): Promise<boolean> {
  if (live.learntFrom !== digest || !(await isUsable(lang, live))) return false;
  return (await readArtifact(store, live.artifact)) !== undefined;
}

/** Brings a lemma's live model up to date with its annotations. Safe to repeat, to interrupt and to run twice at once. */
export async function refreshModel(store: Store, lang: string, name: string): Promise<Refreshed> {
  const records = senseRecords(store, lang);
  const key = keyPart(name);
  for (;;) {
    // The pointer is read first, so a trainer that saw fewer annotations cannot overwrite one that saw more.
    const live = await records.live.get(key);
    const data = await readTrainingData(store, lang, name);
    if (live && (await isCurrent(store, lang, live.value, data))) return { data, version: live.value, changed: false };
    const version = await trainVersion(store, lang, data);
    const written = version
      ? await records.live.put(key, version, live?.version)
      : !live || (await records.live.delete(key, live.version));
    if (!written) continue;
    await records.revision.update(REVISION_KEY, () => randomUUID());
    return { data, version, changed: true };
  }
}
