import { isBundled } from '../../languages/index.ts';
import type { Store } from '../../storage/store.ts';
import { lvcSlot } from '../lvcs/slot.ts';
import type { Digested, ModelSlot, StoredVersion } from '../models/live-model.ts';
import { senseSlot } from '../senses/refresh-model.ts';
import { senseRecords } from '../senses/sense-records.ts';

export const TRAINED_KINDS = ['senses', 'lvc'] as const;

export interface ModelRef {
  readonly kind: (typeof TRAINED_KINDS)[number];
  /** A lemma and its part of speech, as in `bank NOUN`, or `lvc`. */
  readonly name: string;
}

export type AnySlot = ModelSlot<Digested, StoredVersion>;

export const LVC_REF: ModelRef = { kind: 'lvc', name: 'lvc' };

export function slotOf(store: Store, lang: string, { kind, name }: ModelRef): AnySlot {
  return (kind === 'lvc' ? lvcSlot(store, lang) : senseSlot(store, lang, name)) as unknown as AnySlot;
}

/** Every model that the store could train for the language. */
export async function modelRefs(store: Store, lang: string): Promise<ModelRef[]> {
  const definitions = isBundled(lang) ? await senseRecords(store, lang).definitions.all() : [];
  return [LVC_REF, ...definitions.map(({ entry }): ModelRef => ({ kind: 'senses', name: entry.name }))];
}
