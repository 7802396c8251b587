import { ConflictError, InputError, LimitError } from '../../document/errors.ts';
import { cleanLabel, cleanLemma } from '../../formats/senses/fields.ts';
import type { CatalogueEntry } from '../../senses/catalogue.ts';
import type { SenseEntry } from '../../senses/model.ts';
import { DEFAULT_METHOD } from '../../senses/settings.ts';
import { keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import { sortedSenses } from './annotate.ts';
import { bundledModel } from './build-model.ts';
import { bundledSenses } from './bundled-senses.ts';
import { MAX_SENSES, memberNamedBy } from './inventory.ts';
import { entriesFor, foldName, membersOf } from './lemma-names.ts';
import { lemmaById, lemmaId, readCatalogue } from './lemmas.ts';
import { publishGlosses } from './publish-glosses.ts';
import { type LemmaDefinition, senseRecords } from './sense-records.ts';

export interface GivenSense {
  readonly id: string;
  readonly gloss?: string;
  /** The member of a set that has it, unless the id begins with that. */
  readonly lemma?: string;
}

export interface NewLemma {
  readonly lang: string;
  readonly lemma: string;
  readonly pos: string;
  readonly senses: readonly GivenSense[];
}

export interface LemmaEdit {
  /** To add, or to gloss anew. */
  readonly senses?: readonly GivenSense[];
  /** Their lines stay in the store, and are not learnt from. */
  readonly removeSenses?: readonly string[];
  readonly replaceBundled?: boolean;
}

const keyOf = (id: string): string => foldName(cleanLabel(id));

/** `own` with the given senses added or changed. An id that is known, in any letter case, keeps its spelling. */
function withSenses(
  { lexemes }: CatalogueEntry,
  own: readonly SenseEntry[],
  inherited: readonly SenseEntry[],
  given: readonly GivenSense[],
): SenseEntry[] {
  const senses = new Map(own.map((sense) => [keyOf(sense.id), sense]));
  for (const { id, gloss, lemma } of given) {
    const key = keyOf(id);
    if (key === '') throw new InputError('The id of a sense is empty. Give each a short name.');
    const base = inherited.find((sense) => keyOf(sense.id) === key);
    const old = senses.get(key) ?? base;
    const member = base?.lemma ?? (lemma ? cleanLemma(lemma) : (old?.lemma ?? memberNamedBy(id, lexemes)));
    if (!member || !lexemes.includes(foldName(member))) {
      throw new InputError(`Which of ${lexemes.join(', ')} has the sense "${id}"? Name it in the sense's "lemma".`);
    }
    senses.set(key, { id: old?.id ?? cleanLabel(id), lemma: member, gloss: gloss?.trim() ?? old?.gloss ?? '' });
  }
  if (new Set([...senses.keys(), ...inherited.map(({ id }) => keyOf(id))]).size > MAX_SENSES) {
    throw new LimitError(`A lemma may have ${MAX_SENSES} senses. Remove some.`);
  }
  return sortedSenses(senses.values());
}

/** Repeating it is no conflict. The lemma has no model until lines of it are labelled and trained on. */
export async function createLemma(store: Store, given: NewLemma): Promise<{ id: string; created: boolean }> {
  const { lang, pos } = given;
  const lexemes = membersOf(cleanLemma(given.lemma));
  if (lexemes.length === 0) throw new InputError('The lemma is empty. Give the dictionary form of a word.');
  const lemma = lexemes.join('/');
  const entry = { name: `${lemma} ${pos}`, lexemes, upos: [pos] };
  const senses = withSenses(entry, [], [], given.senses);
  const { definitions } = senseRecords(store, lang);
  const key = keyPart(entry.name);
  const [rival] = entriesFor((await readCatalogue(store, lang)).entries, lemma, pos);
  const definition: LemmaDefinition = { entry, lemma, senses, method: DEFAULT_METHOD, extendsBundled: false };
  const id = lemmaId(lang, entry.name);
  if (!rival && (await definitions.put(key, definition, undefined))) return { id, created: true };
  if (JSON.stringify((await definitions.get(key))?.value.senses) === JSON.stringify(senses))
    return { id, created: false };
  const { name } = rival ?? entry;
  throw new ConflictError(`"${name}" already has senses. Edit those instead: its id is ${lemmaId(lang, name)}.`);
}

/** Changes only what it names, so that edits and annotations made at once all last. */
export async function editLemma(store: Store, id: string, edit: LemmaEdit): Promise<void> {
  const { senses: given = [], removeSenses = [], replaceBundled } = edit;
  const { lang, entry, lemma } = await lemmaById(store, id);
  const bundledEntry = (await bundledSenses(lang)).entries.find(({ name }) => name === entry.name);
  const bundledOnes = (await bundledModel(lang, entry.name))?.senses ?? [];
  if (replaceBundled !== undefined && !bundledEntry) {
    throw new InputError(`"${entry.name}" has no bundled model. Leave out "replaceBundled".`);
  }
  const untouched: LemmaDefinition = { entry, lemma, senses: [], method: DEFAULT_METHOD, extendsBundled: true };
  await senseRecords(store, lang).definitions.update(keyPart(entry.name), (old = untouched) => {
    const extendsBundled = replaceBundled === undefined ? old.extendsBundled : !replaceBundled;
    const inherited = extendsBundled ? bundledOnes : [];
    const removed = new Set(removeSenses.map(keyOf));
    const fixed = inherited.find((sense) => removed.has(keyOf(sense.id)));
    if (fixed)
      throw new InputError(`"${fixed.id}" belongs to the bundled model. To do without it, set "replaceBundled".`);
    if (old.extendsBundled && !extendsBundled) for (const sense of bundledOnes) removed.add(keyOf(sense.id));
    const kept = old.senses.filter((sense) => !removed.has(keyOf(sense.id)));
    // As in an import from scratch, the user's own senses go by the lexeme and not by a homograph's spellings.
    const switched = extendsBundled && bundledEntry ? bundledEntry : { ...old.entry, spellings: undefined };
    const next = extendsBundled === old.extendsBundled ? old.entry : switched;
    return { ...old, entry: next, senses: withSenses(next, kept, inherited, given), extendsBundled };
  });
  if (bundledEntry) await publishGlosses(store, lang, entry.name);
}
