import { keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import type { LemmaPlan } from './plan-import.ts';
import { type Annotation, annotationKey, type LemmaDefinition, senseRecords } from './sense-records.ts';

export interface Saved {
  readonly added: number;
  readonly corrected: number;
  readonly unchanged: number;
  /** The models that have gained or lost a line, or may have. */
  readonly models: readonly string[];
}

const WRITES_AT_ONCE = 500;

const labelOf = ({ model, sense, alsoRight = [] }: Annotation): string => JSON.stringify([model, sense, alsoRight]);

function mergeDefinitions(old: LemmaDefinition | undefined, given: LemmaDefinition): LemmaDefinition {
  const senses = new Map([...(old?.senses ?? []), ...given.senses].map((sense) => [sense.id, sense]));
  return { ...given, senses: [...senses.values()].sort((a, b) => (a.id < b.id ? -1 : 1)) };
}

/** Stores one lemma's share of an import. Repeating it changes nothing. */
export async function saveAnnotations(
  store: Store,
  lang: string,
  { definition, annotations }: LemmaPlan,
  fromScratch: boolean,
): Promise<Saved> {
  const records = senseRecords(store, lang);
  const { name } = definition.entry;
  await records.definitions.update(keyPart(name), (old) => mergeDefinitions(fromScratch ? undefined : old, definition));
  const saved = { added: 0, corrected: 0, unchanged: 0 };
  const models = new Set([name]);
  const save = async (line: Annotation): Promise<void> => {
    const isSame = (old: Annotation): boolean => labelOf(old) === labelOf(line);
    const old = await records.annotations.update(annotationKey(line), (old) => (old && isSame(old) ? old : line));
    saved[!old ? 'added' : isSame(old) ? 'unchanged' : 'corrected']++;
    if (old) models.add(old.model);
  };
  for (let at = 0; at < annotations.length; at += WRITES_AT_ONCE) {
    await Promise.all(annotations.slice(at, at + WRITES_AT_ONCE).map(save));
  }
  return { ...saved, models: [...models] };
}
