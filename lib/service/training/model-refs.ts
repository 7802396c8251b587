import { InputError, NotFoundError } from '../../document/errors.ts';
import { isBundled } from '../../languages/index.ts';
import type { Store } from '../../storage/store.ts';
import { lvcSlot } from '../lvcs/slot.ts';
import type { Digested, ModelSlot, StoredVersion } from '../models/live-model.ts';
import { foldName } from '../senses/lemma-names.ts';
import { senseSlot } from '../senses/refresh-model.ts';
import { senseRecords } from '../senses/sense-records.ts';

export const TRAINED_KINDS = ['senses', 'lvc'] as const;

export interface ModelRef {
  readonly kind: (typeof TRAINED_KINDS)[number];
  /** A lemma and its part of speech, as in `bank NOUN`, or `lvc`. */
  readonly name: string;
}

export type AnySlot = ModelSlot<Digested, StoredVersion>;

const LVC_REF: ModelRef = { kind: 'lvc', name: 'lvc' };

export function slotOf(store: Store, lang: string, { kind, name }: ModelRef): AnySlot {
  return (kind === 'lvc' ? lvcSlot(store, lang) : senseSlot(store, lang, name)) as unknown as AnySlot;
}

/** Every model that the store could train for the language. */
export async function modelRefs(store: Store, lang: string): Promise<ModelRef[]> {
  const definitions = isBundled(lang) ? await senseRecords(store, lang).definitions.all() : [];
  return [LVC_REF, ...definitions.map(({ entry }): ModelRef => ({ kind: 'senses', name: entry.name }))];
}

/** The model with this name, or the only one for this lemma or member of a set. */
export async function findModel(store: Store, lang: string, given: string): Promise<ModelRef> {
  const wanted = foldName(given);
  const refs = await modelRefs(store, lang);
  const exact = refs.find(({ name }) => foldName(name) === wanted);
  const lemmasOf = ({ name }: ModelRef): string[] => {
    const lemma = foldName(name.replace(/ \S+$/, ''));
    return [lemma, ...lemma.split('/')];
  };
  const found = exact ? [exact] : refs.filter((ref) => lemmasOf(ref).includes(wanted));
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    throw new InputError(
      `"${given}" has several models. Name one: ${found.map(({ name }) => `"${name}"`).join(', ')}.`,
    );
  }
  throw new NotFoundError(
    `The store has no model "${given}" for "${lang}". Name a lemma that you have trained, or lvc.`,
  );
}
