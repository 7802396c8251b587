import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../document/errors.ts';
import type { Collection } from '../../storage/collection.ts';
import type { Store } from '../../storage/store.ts';
import { loadArtifact, readArtifact, saveArtifact } from './artifacts.ts';
import { isHeld, recordChoice } from './holds.ts';
import { type Digested, narrowed, saveLearnt, wasLearnt } from './learnt.ts';
import { announceChange } from './revision.ts';

export type { Digested };

export interface StoredVersion {
  /** The digest of the model file. */
  readonly artifact: string;
  /** The versions of all else that it rests on. It means nothing with others. */
  readonly builtOn: object;
  /** The digest of the definition and annotations that it learnt from. */
  readonly learntFrom: string;
  readonly trainedAt: string;
  /** The id of the version that was live when it was trained, if one was. */
  readonly replaces?: string;
}

export const versionId = ({ trainedAt, artifact }: StoredVersion): string =>
  Date.parse(trainedAt).toString(36) + artifact.slice(0, 6);

export interface Trained<Version extends StoredVersion> {
  readonly bytes: Uint8Array;
  readonly details: Omit<Version, 'artifact' | 'learntFrom' | 'trainedAt' | 'replaces'>;
}

/** The place of one model in a store, and how to make that model: a lemma's senses, or a language's LVCs or grammar. */
export interface ModelSlot<Data extends Digested, Version extends StoredVersion> {
  readonly store: Store;
  readonly lang: string;
  /** What messages call it. */
  readonly name: string;
  readonly key: string;
  readonly live: Collection<Version>;
  readonly history: Collection<Version>;
  readData(): Promise<Data>;
  /** Undefined if there is nothing to learn from. */
  train(data: Data): Promise<Trained<Version> | undefined>;
  /** What a model like this one would be built on today. */
  foundationsFor(version: Version): Promise<Version['builtOn']>;
}

export interface Refreshed<Data, Version> {
  readonly data: Data;
  /** Undefined if nothing is left to learn from. */
  readonly version: Version | undefined;
  readonly changed: boolean;
}

export async function isUsable<V extends StoredVersion>(slot: ModelSlot<Digested, V>, version: V): Promise<boolean> {
  return isDeepStrictEqual(await slot.foundationsFor(version), version.builtOn);
}

/** Whether it can be applied today: its foundations stand and its file is whole. */
export async function isSound<V extends StoredVersion>(slot: ModelSlot<Digested, V>, version: V): Promise<boolean> {
  return (await isUsable(slot, version)) && (await readArtifact(slot.store, version.artifact)) !== undefined;
}

/** Trains a model and stores it, without making it live. */
export async function trainVersion<Data extends Digested, Version extends StoredVersion>(
  slot: ModelSlot<Data, Version>,
  data: Data,
  replaces?: string,
): Promise<Version | undefined> {
  const trained = await slot.train(data);
  if (!trained) return undefined;
  const artifact = await saveArtifact(slot.store, trained.bytes);
  await saveLearnt(slot.store, data);
  const now = new Date();
  const details = { ...trained.details, ...(replaces && { replaces }) };
  const version = { ...details, artifact, learntFrom: data.digest, trainedAt: now.toISOString() } as Version;
  await slot.history.put(`${slot.key}/${now.getTime()}/${artifact}`, version, undefined);
  return version;
}

/** The one write that makes a version live, or none. It fails if the pointer has been written since it was read. */
export async function swapLive<Version extends StoredVersion>(
  slot: ModelSlot<Digested, Version>,
  version: Version | undefined,
  pointer: number | undefined,
): Promise<boolean> {
  if (version) return slot.live.put(slot.key, version, pointer);
  return pointer === undefined || slot.live.delete(slot.key, pointer);
}

/** Brings a live model up to date, with no gate. Safe to repeat, to interrupt and to run twice at once. */
export async function refresh<Data extends Digested, Version extends StoredVersion>(
  slot: ModelSlot<Data, Version>,
): Promise<Refreshed<Data, Version>> {
  for (;;) {
    // The pointer is read first, so a trainer that saw fewer annotations cannot overwrite one that saw more.
    const live = await slot.live.get(slot.key);
    const data = await slot.readData();
    if (live?.value.learntFrom === data.digest && (await isSound(slot, live.value))) {
      return { data, version: live.value, changed: false };
    }
    const version = await trainVersion(slot, data, live && versionId(live.value));
    if (!(await swapLive(slot, version, live?.version))) continue;
    await announceChange(slot.store, slot.lang);
    await recordChoice(slot, data, false);
    return { data, version, changed: true };
  }
}

/**
 * What to retrain a live model on: the annotations that it had learnt from, so that none slips past the gate or a
 * rollback. Only if none of those is left, and nothing holds it, is it today's.
 */
async function dataToRebuild<Data extends Digested, Version extends StoredVersion>(
  slot: ModelSlot<Data, Version>,
  { learntFrom }: Version,
): Promise<Data> {
  const data = await slot.readData();
  const learnt = await wasLearnt(slot.store, learntFrom, data);
  const keeps = learnt.includes(true) || (await isHeld(slot, data, true));
  return keeps ? { ...narrowed(data, learnt), digest: learntFrom } : data;
}

/** Replaces a live model that is not sound. */
export async function rebuild<Version extends StoredVersion>(
  slot: ModelSlot<Digested, Version>,
): Promise<Version | undefined> {
  for (;;) {
    const live = await slot.live.get(slot.key);
    if (!live || (await isSound(slot, live.value))) return live?.value;
    const version = await trainVersion(slot, await dataToRebuild(slot, live.value), live.value.replaces);
    if (!(await swapLive(slot, version, live.version))) continue;
    await announceChange(slot.store, slot.lang);
    return version;
  }
}

/** A model whose foundations have changed, or whose file is lost, is first retrained from its annotations. */
export async function loadLive<Version extends StoredVersion, Model extends object>(
  slot: ModelSlot<Digested, Version>,
  live: Version,
  decode: (bytes: Uint8Array) => Model,
): Promise<{ model: Model; version: Version }> {
  const model = (await isUsable(slot, live)) ? await loadArtifact(slot.store, live.artifact, decode) : undefined;
  if (model) return { model, version: live };
  const version = await rebuild(slot);
  const retrained = version && (await loadArtifact(slot.store, version.artifact, decode));
  if (retrained) return { model: retrained, version };
  throw new InputError(`The model of ${slot.name} had nothing left to be retrained from, and is gone. Try again.`);
}
