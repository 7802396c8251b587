import { keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import { isHeld } from '../models/holds.ts';
import { annotationsOf } from '../models/learnt.ts';
import { type Digested, isSound, isUsable, type StoredVersion, versionId } from '../models/live-model.ts';
import { grammarSlot } from '../treebank/stored-grammar.ts';
import type { AnySlot } from './model-refs.ts';
import { assessments, rejections } from './verdicts.ts';

async function wasRejected(slot: AnySlot, live: StoredVersion | undefined, data: Digested): Promise<boolean> {
  const rejected = (await rejections(slot).get(keyPart(slot.name)))?.value;
  if (rejected?.learntFrom !== data.digest || rejected.replaces !== (live && versionId(live))) return false;
  return isUsable(slot, rejected);
}

/** Whether there is something new to learn, which neither the gate nor the user has turned down. */
export async function needsCandidate(slot: AnySlot, live: StoredVersion | undefined, data: Digested): Promise<boolean> {
  if (live ? live.learntFrom === data.digest : annotationsOf(data).length === 0) return false;
  return !(await isHeld(slot, data, live !== undefined)) && !(await wasRejected(slot, live, data));
}

/** A version that was trained outside a run has no scores yet. */
export async function needsReport(slot: AnySlot, live: StoredVersion, data: Digested): Promise<boolean> {
  return live.learntFrom === data.digest && !(await assessments(slot).get(versionId(live)));
}

export async function isStale(slot: AnySlot): Promise<boolean> {
  const live = (await slot.live.get(slot.key))?.value;
  const data = await slot.readData();
  if (await needsCandidate(slot, live, data)) return true;
  return live !== undefined && (!(await isSound(slot, live)) || (await needsReport(slot, live, data)));
}

/** Every other model rests on the store's own grammar, which an upgrade may have outdated. */
export async function isGrammarUnsound(store: Store, lang: string): Promise<boolean> {
  const slot = grammarSlot(store, lang);
  const live = await slot.live.get(slot.key);
  return live !== undefined && !(await isSound(slot, live.value));
}
