import type { SenseEntry } from '../../senses/model.ts';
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

export const sortedSenses = (senses: Iterable<SenseEntry>): SenseEntry[] =>
  [...senses].sort((a, b) => (a.id < b.id ? -1 : 1));

const union = (old: readonly string[], given: readonly string[] = []): string[] => [...new Set([...old, ...given])];

/**
 * Others may have written since the plan was made, so this only adds to what is there. Writers who bring nothing new
 * then write nothing, and do not contend.
 */
function mergeDefinitions(old: LemmaDefinition | undefined, { definition, target }: LemmaPlan): LemmaDefinition {
  if (!old) return { ...definition, senses: sortedSenses(definition.senses) };
  const senses = new Map(old.senses.map((sense) => [sense.id, sense]));
  const planned = new Map(target.senses.map((sense) => [sense.id, sense]));
  for (const sense of definition.senses) {
    const { gloss = '', lemma = sense.lemma } = planned.get(sense.id) ?? {};
    if (!senses.has(sense.id) || sense.gloss !== gloss || sense.lemma !== lemma) senses.set(sense.id, sense);
  }
  const { name, lexemes, upos, spellings } = old.entry;
  const entry = {
    name,
    lexemes: union(lexemes, definition.entry.lexemes),
    upos: union(upos, definition.entry.upos),
    ...(spellings && { spellings: union(spellings, definition.entry.spellings) }),
  };
  return { ...old, entry, senses: sortedSenses(senses.values()), method: definition.method };
}

/** Stores one lemma's share of an import. Repeating it changes nothing. */
export async function saveAnnotations(
  store: Store,
  lang: string,
  plan: LemmaPlan,
  fromScratch: boolean,
): Promise<Saved> {
  const { definition, annotations } = plan;
  const records = senseRecords(store, lang);
  const { name } = definition.entry;
  await records.definitions.update(keyPart(name), (old) => mergeDefinitions(fromScratch ? undefined : old, plan));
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
