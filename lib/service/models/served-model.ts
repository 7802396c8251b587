import { isDeepStrictEqual } from 'node:util';
import { StorageError } from '../../storage/errors.ts';
import { digestOf } from '../../storage/keys.ts';
import { cachedModel, cacheModel, loadArtifact } from './artifacts.ts';
import { narrowed, wasLearnt } from './learnt.ts';
import { type Digested, loadLive, type ModelSlot, type StoredVersion } from './live-model.ts';

export interface Served<Model> {
  readonly model: Model;
  /** The digest of its file. */
  readonly artifact: string;
}

export interface Serving<Data, Model> {
  decode(bytes: Uint8Array): Model;
  /** Whether a request can wait for a model to be trained on this. */
  isQuickToTrain(data: Data): boolean;
}

async function standIn<Data extends Digested, Version extends StoredVersion, Model extends object>(
  slot: ModelSlot<Data, Version>,
  { learntFrom }: Version,
  name: string,
  { decode, isQuickToTrain }: Serving<Data, Model>,
): Promise<Served<Model>> {
  const today = await slot.readData();
  // Later annotations may not have passed the gate, or may have been rolled back.
  const data = narrowed(today, await wasLearnt(slot.store, learntFrom, today));
  const trained = isQuickToTrain(data) ? await slot.train(data) : undefined;
  if (!trained) {
    throw new StorageError(
      `The model of ${slot.name} was built on a grammar, list or release that has changed. Start a training run.`,
    );
  }
  return cacheModel(name, { model: decode(trained.bytes), artifact: digestOf(trained.bytes) }, trained.bytes.length);
}

/**
 * The model to answer with. One whose foundations have changed is never applied: a folder's is retrained and stored,
 * and a remote store's, which a reader may not write to, is retrained in memory if that is quick.
 */
export async function servedModel<Data extends Digested, Version extends StoredVersion, Model extends object>(
  slot: ModelSlot<Data, Version>,
  live: Version,
  serving: Serving<Data, Model>,
): Promise<Served<Model>> {
  if (!slot.store.remote) {
    const { model, version } = await loadLive(slot, live, serving.decode);
    return { model, artifact: version.artifact };
  }
  const foundations = await slot.foundationsFor(live);
  if (!isDeepStrictEqual(foundations, live.builtOn)) {
    const name = digestOf(JSON.stringify([live, foundations]));
    return cachedModel<Served<Model>>(name) ?? standIn(slot, live, name, serving);
  }
  const model = await loadArtifact(slot.store, live.artifact, serving.decode);
  if (!model)
    throw new StorageError(
      `The file of the model of ${slot.name} is lost or damaged. Restore it, or roll the model back.`,
    );
  return { model, artifact: live.artifact };
}
