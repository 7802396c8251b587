import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../document/errors.ts';
import type { Collection } from '../../storage/collection.ts';
import type { Store } from '../../storage/store.ts';
import { loadArtifact, readArtifact, saveArtifact } from './artifacts.ts';
import { announceChange } from './revision.ts';

export interface StoredVersion {
  /** The digest of the model file. */
  readonly artifact: string;
  /** The versions of all else that it rests on. It means nothing with others. */
  readonly builtOn: object;
  /** The digest of the definition and annotations that it learnt from. */
  readonly learntFrom: string;
  readonly trainedAt: string;
}

export interface Digested {
  readonly digest: string;
}

export interface Trained<Version extends StoredVersion> {
  readonly bytes: Uint8Array;
  readonly details: Omit<Version, 'artifact' | 'learntFrom' | 'trainedAt'>;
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

async function isUsable<V extends StoredVersion>(slot: ModelSlot<Digested, V>, version: V): Promise<boolean> {
  return isDeepStrictEqual(await slot.foundationsFor(version), version.builtOn);
}

async function isCurrent<V extends StoredVersion>(
  slot: ModelSlot<Digested, V>,
  live: V,
  data: Digested,
): Promise<boolean> {
  if (live.learntFrom !== data.digest || !(await isUsable(slot, live))) return false;
  return (await readArtifact(slot.store, live.artifact)) !== undefined;
}

/** Trains a model and stores it, without making it live. */
export async function trainVersion<Data extends Digested, Version extends StoredVersion>(
  slot: ModelSlot<Data, Version>,
  data: Data,
): Promise<Version | undefined> {
  const trained = await slot.train(data);
  if (!trained) return undefined;
  const artifact = await saveArtifact(slot.store, trained.bytes);
  const now = new Date();
  const version = { ...trained.details, artifact, learntFrom: data.digest, trainedAt: now.toISOString() } as Version;
  await slot.history.put(`${slot.key}/${now.getTime()}/${artifact}`, version, undefined);
  return version;
}

/** Brings a live model up to date with its annotations. Safe to repeat, to interrupt and to run twice at once. */
export async function refresh<Data extends Digested, Version extends StoredVersion>(
  slot: ModelSlot<Data, Version>,
): Promise<Refreshed<Data, Version>> {
  for (;;) {
    // The pointer is read first, so a trainer that saw fewer annotations cannot overwrite one that saw more.
    const live = await slot.live.get(slot.key);
    const data = await slot.readData();
    if (live && (await isCurrent(slot, live.value, data))) return { data, version: live.value, changed: false };
    const version = await trainVersion(slot, data);
    const written = version
      ? await slot.live.put(slot.key, version, live?.version)
      : !live || (await slot.live.delete(slot.key, live.version));
    if (!written) continue;
    await announceChange(slot.store, slot.lang);
    return { data, version, changed: true };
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
  const { version } = await refresh(slot);
  const retrained = version && (await loadArtifact(slot.store, version.artifact, decode));
  if (retrained) return { model: retrained, version };
  throw new InputError(`The model of ${slot.name} had nothing left to be retrained from, and is gone. Try again.`);
}
