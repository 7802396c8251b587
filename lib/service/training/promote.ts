import { readArtifact } from '../models/artifacts.ts';
import { isHeld, notePromotion } from '../models/holds.ts';
import { swapLive, versionId } from '../models/live-model.ts';
import type { AnySlot } from './model-refs.ts';
import type { RunItem } from './run-records.ts';

type Promotion = Pick<RunItem, 'outcome' | 'reason'>;

const superseded = (reason: string): Promotion => ({ outcome: 'superseded', reason });

/** Makes a candidate live, unless a rollback or a fresher model came first. Safe to repeat. */
export async function promote(slot: AnySlot, { candidate, pointer, learntFrom, reason }: RunItem): Promise<Promotion> {
  const done: Promotion = { outcome: candidate ? 'promoted' : 'removed', reason };
  if (candidate && !(await readArtifact(slot.store, candidate.artifact))) {
    return { outcome: 'failed', reason: 'Its file is missing or damaged. The next run trains it again.' };
  }
  for (;;) {
    const live = await slot.live.get(slot.key);
    if ((live && versionId(live.value)) === (candidate && versionId(candidate))) return done;
    const data = await slot.readData();
    if (await isHeld(slot, data, live !== undefined)) return superseded('The model was rolled back during the run.');
    const isFreshest = learntFrom === data.digest && live?.value.learntFrom !== learntFrom;
    if (live?.version !== pointer && !isFreshest) return superseded('Another version went live during the run.');
    if (!(await swapLive(slot, candidate, live?.version))) continue;
    if (learntFrom === data.digest) await notePromotion(slot, data);
    return done;
  }
}
