import { NotFoundError } from '../../document/errors.ts';
import { LANGUAGE_CODES } from '../../languages/index.ts';
import type { CatalogueEntry } from '../../senses/catalogue.ts';
import type { SenseEntry } from '../../senses/model.ts';
import { keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import { withoutAccents } from '../wording.ts';
import { bundledModel } from './build-model.ts';
import { bundledSenses } from './bundled-senses.ts';
import { entriesFor } from './lemma-names.ts';
import { type Catalogued, type Target, targetOf } from './route-lines.ts';
import { senseRecords } from './sense-records.ts';

export interface LemmaSummary {
  readonly id: string;
  readonly lang: string;
  /** That of its model, such as `kar NOUN`. */
  readonly name: string;
  /** What a kwic row calls it. */
  readonly lemma: string;
  readonly pos: string[];
  /** Whose senses it has: the bundled model's, those and the user's, or the user's alone. */
  readonly origin: 'bundled' | 'extended' | 'own';
}

export interface Lemma extends LemmaSummary {
  readonly senses: (SenseEntry & { readonly bundled: boolean })[];
  /** The model that tags it now, and how many of the user's lines that has learnt from. */
  readonly model: { readonly version: string; readonly lines: number } | null;
}

export interface LemmaQuery {
  readonly lang: string;
  /** Part of a lemma, whatever its accents and letter case. */
  readonly search?: string;
  /** A whole lemma, set or member of a set. The closest fit comes first. */
  readonly lemma?: string;
  readonly pos?: string;
}

export const lemmaId = (lang: string, name: string): string => `${lang}-${keyPart(name)}`;

/** Every lemma that has senses, whether or not it has a model yet. */
export async function readCatalogue(store: Store, lang: string): Promise<Catalogued> {
  const [stored, bundled] = await Promise.all([senseRecords(store, lang).definitions.all(), bundledSenses(lang)]);
  const definitions = new Map(stored.map((definition) => [definition.entry.name, definition]));
  const entries = [
    ...bundled.entries.filter(({ name }) => !definitions.has(name)),
    ...stored.map(({ entry }) => entry),
  ];
  return { lang, entries, definitions };
}

export async function findLemma(store: Store, lang: string, lemma: string): Promise<Target | undefined> {
  const catalogued = await readCatalogue(store, lang);
  const [entry] = entriesFor(catalogued.entries, lemma);
  return entry && targetOf(entry, catalogued);
}

export async function lemmaById(store: Store, id: string): Promise<Target & { readonly lang: string }> {
  const [, code, key] = /^(\w+)-(\w{1,40})$/.exec(id) ?? [];
  const lang = LANGUAGE_CODES.find((known) => known === code);
  if (lang) {
    const stored = (await senseRecords(store, lang).definitions.get(key))?.value;
    const entry = stored?.entry ?? (await bundledSenses(lang)).entries.find(({ name }) => keyPart(name) === key);
    const definitions = new Map(stored ? [[stored.entry.name, stored]] : []);
    if (entry) return { lang, ...(await targetOf(entry, { lang, entries: [entry], definitions })) };
  }
  throw new NotFoundError('There is no lemma with this id. Take one from the list of lemmas.');
}

function summaryOf(lang: string, { entry, lemma, stored }: Target): LemmaSummary {
  const origin = !stored ? 'bundled' : stored.extendsBundled ? 'extended' : 'own';
  return { id: lemmaId(lang, entry.name), lang, name: entry.name, lemma, pos: [...entry.upos], origin };
}

function matching(all: readonly CatalogueEntry[], { lang, search = '', lemma, pos }: LemmaQuery): CatalogueEntry[] {
  const { compare } = new Intl.Collator(lang);
  const part = withoutAccents(search.trim());
  const entries = all.filter(
    ({ lexemes, upos }) => (!pos || upos.includes(pos)) && withoutAccents(lexemes.join('/')).includes(part),
  );
  return lemma === undefined ? entries.sort((a, b) => compare(a.name, b.name)) : entriesFor(entries, lemma);
}

/** In alphabetical order. */
export async function searchLemmas(
  store: Store,
  query: LemmaQuery & { readonly offset: number; readonly limit: number },
): Promise<{ items: LemmaSummary[]; total: number }> {
  const { lang, offset, limit } = query;
  const catalogued = await readCatalogue(store, lang);
  const entries = matching(catalogued.entries, query);
  const targets = await Promise.all(entries.slice(offset, offset + limit).map((entry) => targetOf(entry, catalogued)));
  return { items: targets.map((target) => summaryOf(lang, target)), total: entries.length };
}

export async function getLemma(store: Store, id: string): Promise<Lemma> {
  const target = await lemmaById(store, id);
  const { lang, entry, base, stored } = target;
  const senses = new Map(base?.senses.map((sense) => [sense.id, { ...sense, bundled: true }]));
  for (const sense of stored?.senses ?? []) {
    const inherited = senses.get(sense.id);
    senses.set(sense.id, { ...sense, gloss: sense.gloss || (inherited?.gloss ?? ''), bundled: Boolean(inherited) });
  }
  const live = (await senseRecords(store, lang).live.get(keyPart(entry.name)))?.value;
  const bundled = (await bundledModel(lang, entry.name)) ? { version: 'bundled', lines: 0 } : null;
  const model = live ? { version: live.artifact, lines: live.lines } : bundled;
  return { ...summaryOf(lang, target), senses: [...senses.values()], model };
}
