import { Collection } from '../../storage/collection.ts';
import { keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import { annotationsDigest, type Digested } from './learnt.ts';

const FORMAT = 1;

/** The last choice of a live model, and the annotations that there were at the time. */
interface Choice {
  readonly annotations: string;
  readonly isRollback: boolean;
}

interface Place {
  readonly store: Store;
  readonly lang: string;
  readonly name: string;
}

const choices = ({ store, lang }: Place): Collection<Choice> =>
  new Collection(store.table, `training/${keyPart(lang)}/choices`, FORMAT);

export async function recordChoice(slot: Place, data: Digested, isRollback: boolean): Promise<void> {
  await choices(slot).update(keyPart(slot.name), () => ({ annotations: annotationsDigest(data), isRollback }));
}

/** Whether the user has rolled the model back, or given it up, and no annotation has changed since. */
export async function isHeld(slot: Place, data: Digested, hasLive: boolean): Promise<boolean> {
  const choice = (await choices(slot).get(keyPart(slot.name)))?.value;
  return choice !== undefined && (choice.isRollback || !hasLive) && choice.annotations === annotationsDigest(data);
}

/** As `recordChoice`, but a rollback that has just come in between stands. */
export async function notePromotion(slot: Place, data: Digested): Promise<void> {
  const annotations = annotationsDigest(data);
  await choices(slot).update(keyPart(slot.name), (last) =>
    last?.annotations === annotations ? last : { annotations, isRollback: false },
  );
}
