import { StorageError } from '../../storage/errors.ts';
import { readArtifact, saveArtifact } from '../models/artifacts.ts';
import { narrowed, saveLearnt, wasLearnt } from '../models/learnt.ts';
import type { Digested, ModelSlot, StoredVersion } from '../models/live-model.ts';
import type { Counts } from './merge.ts';

type Place<Version extends StoredVersion> = Omit<ModelSlot<Digested, Version>, 'train' | 'foundationsFor'>;

async function makeLive<Version extends StoredVersion>(
  from: Place<Version>,
  to: Place<Version>,
  given: Version,
): Promise<keyof Counts> {
  const old = await to.live.get(to.key);
  if (old?.value.artifact === given.artifact) return 'unchanged';
  // The target has had this model, and has moved on or rolled back.
  if ((await to.history.all(`${to.key}/`)).some(({ artifact }) => artifact === given.artifact)) return 'kept';
  if (old && (old.value.learntFrom === given.learntFrom || (await to.readData()).digest !== given.learntFrom))
    return 'kept';
  const bytes = await readArtifact(from.store, given.artifact);
  if (!bytes) throw new StorageError(`The file of the model of ${from.name} is lost. Train it again, then copy.`);
  await saveArtifact(to.store, bytes);
  const data = await from.readData();
  const learnt = narrowed(data, await wasLearnt(from.store, given.learntFrom, data));
  await saveLearnt(to.store, { ...learnt, digest: given.learntFrom });
  if (!(await to.live.put(to.key, given, old?.version))) return 'kept';
  return old ? 'replaced' : 'added';
}

/** Run it after the annotations are merged, since they decide whose model is the better informed. */
export async function copyModel<Version extends StoredVersion>(
  from: Place<Version>,
  to: Place<Version>,
  counts: Counts,
): Promise<void> {
  const given = (await from.live.get(from.key))?.value;
  if (!given) return;
  const outcome = await makeLive(from, to, given);
  counts[outcome]++;
  if (outcome === 'kept') return;
  const known = await to.history.all(`${to.key}/`);
  if (known.some(({ artifact }) => artifact === given.artifact)) return;
  for (const [key, version] of await from.history.entries(`${from.key}/`)) {
    if (version.artifact === given.artifact) await to.history.put(key, version, undefined);
  }
}
