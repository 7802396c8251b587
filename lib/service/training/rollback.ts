import { ConflictError, NotFoundError } from '../../document/errors.ts';
import { anyLanguage } from '../../languages/index.ts';
import type { Store } from '../../storage/store.ts';
import { recordChoice } from '../models/holds.ts';
import { wasLearnt } from '../models/learnt.ts';
import { type Digested, isSound, type StoredVersion, swapLive, versionId } from '../models/live-model.ts';
import { announceChange } from '../models/revision.ts';
import { type AnySlot, findModel, slotOf } from './model-refs.ts';
import { BUNDLED, historyOf } from './versions.ts';

export interface RollbackRequest {
  readonly lang: string;
  readonly model: string;
  /** An id, or `bundled`. By default the version that the live one replaced. */
  readonly version?: string;
}

export interface RolledBack {
  readonly model: string;
  readonly live: string;
  /** It was built on something that has changed since, so it must be trained again on its own annotations. */
  readonly needsRebuilding: boolean;
}

async function previousId(slot: AnySlot): Promise<string> {
  const live = await slot.live.get(slot.key);
  if (live) return live.value.replaces ?? BUNDLED;
  throw new ConflictError(`No version of ${slot.name} is live, so there is none before it. Name a version.`);
}

async function findVersion(slot: AnySlot, id: string): Promise<StoredVersion> {
  const version = (await historyOf(slot)).find((one) => versionId(one) === id);
  if (version) return version;
  throw new NotFoundError(`There is no version "${id}" of ${slot.name}. List its versions, or use "${BUNDLED}".`);
}

async function checkRebuildable(slot: AnySlot, version: StoredVersion, data: Digested): Promise<void> {
  if ((await wasLearnt(slot.store, version.learntFrom, data)).includes(true)) return;
  throw new ConflictError(
    `Version ${versionId(version)} must be trained again, and its annotations are gone. Choose another version.`,
  );
}

/** Makes a version live, and holds it there until the model's annotations change. */
export async function rollBack(store: Store, request: RollbackRequest): Promise<RolledBack> {
  const lang = anyLanguage(request.lang).code;
  const ref = await findModel(store, lang, request.model);
  const slot = slotOf(store, lang, ref);
  const id = request.version?.trim().toLowerCase() ?? (await previousId(slot));
  const version = id === BUNDLED ? undefined : await findVersion(slot, id);
  const data = await slot.readData();
  const needsRebuilding = version !== undefined && !(await isSound(slot, version));
  if (needsRebuilding) await checkRebuildable(slot, version, data);
  // The hold comes first, so that no run can undo the swap.
  await recordChoice(slot, data, true);
  for (let isSwapped = false; !isSwapped; ) {
    isSwapped = await swapLive(slot, version, (await slot.live.get(slot.key))?.version);
  }
  await announceChange(store, lang);
  return { model: ref.name, live: id, needsRebuilding };
}
