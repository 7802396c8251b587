import type { Store } from '../../storage/store.ts';
import { trainVersion } from '../models/live-model.ts';
import { announceChange } from '../models/revision.ts';
import { digestOfData, senseSlot } from './refresh-model.ts';
import { senseRecords } from './sense-records.ts';

/**
 * Glosses live in the model file, and a run passes over a lemma with no lines. So while the bundled weights are in
 * force, this makes a copy of them live with the user's glosses. Nothing is learnt.
 */
export async function publishGlosses(store: Store, lang: string, name: string): Promise<void> {
  const slot = senseSlot(store, lang, name);
  for (;;) {
    const live = await slot.live.get(slot.key);
    const definition = (await senseRecords(store, lang).definitions.get(slot.key))?.value;
    if (!definition || (live && live.value.lines > 0)) return;
    const digest = digestOfData(definition, []);
    if (live?.value.learntFrom !== digest) {
      const version = await trainVersion(slot, { definition, lines: [], setAside: 0, digest });
      const written = version
        ? await slot.live.put(slot.key, version, live?.version)
        : !live || (await slot.live.delete(slot.key, live.version));
      if (!written) continue;
    }
    return announceChange(store, lang);
  }
}
