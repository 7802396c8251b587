import { InputError } from '../../document/errors.ts';
import type { WordVectors } from '../../learning/word-vectors.ts';
import type { CatalogueEntry } from '../../senses/catalogue.ts';
import { strongestEvidence } from '../../senses/explain.ts';
import type { SenseEntry, SenseModel } from '../../senses/model.ts';
import { storeToRead } from '../../storage/embedded.ts';
import type { Store } from '../../storage/store.ts';
import { grammarOf } from '../shared-grammar.ts';
import type { TagOptions } from '../tag.ts';
import { loadVectors } from '../vectors.ts';
import { withoutAccents } from '../wording.ts';
import { entriesFor, foldName } from './lemma-names.ts';
import { openSenseModels, type SenseModels } from './sense-models.ts';

export interface ExplainOptions extends Pick<TagOptions, 'lang' | 'store'> {
  /** A UD part of speech. By default each one that the lemma has a model for. */
  readonly pos?: string;
  /** The most pieces of evidence for a sense; 10 by default. */
  readonly count?: number;
}

export interface ModelSummary {
  readonly lemma: string;
  readonly pos: readonly string[];
  readonly origin: 'bundled' | 'extended' | 'trained';
  /** How many of the user's lines it has learnt from. */
  readonly lines: number;
}

export interface ExplainedSense extends SenseEntry {
  /** The strongest first. */
  readonly evidence: readonly { readonly kind: string; readonly value: string; readonly weight: number }[];
}

export interface Explanation extends ModelSummary {
  readonly method: string;
  readonly senses: readonly ExplainedSense[];
}

function summaryOf({ name, lexemes, upos }: CatalogueEntry, { trained }: SenseModels): ModelSummary {
  const own = trained.get(name);
  const origin = !own ? 'bundled' : own.builtOn.bundled === null ? 'trained' : 'extended';
  return { lemma: lexemes.join('/'), pos: upos, origin, lines: own?.lines ?? 0 };
}

function explainedSenses(model: SenseModel, vectors: WordVectors, count: number): ExplainedSense[] {
  return strongestEvidence(model, vectors, count).map(({ sense, evidence }) => ({
    ...sense,
    evidence: evidence.map(({ kind, value, weight }) => ({ kind, value, weight: Number(weight.toFixed(3)) })),
  }));
}

/** As `explain`, for the one model of this name. Empty if there is none. */
export async function evidenceOfEntry(
  store: Store,
  lang: string,
  name: string,
  count: number,
): Promise<ExplainedSense[]> {
  const models = await openSenseModels(lang, store);
  if (!models.entries.some((entry) => entry.name === name)) return [];
  const [vectors, [model]] = await Promise.all([loadVectors(lang), models.load([name])]);
  return explainedSenses(model, vectors, count);
}

/** The error for a lemma with no model. It suggests those that the user may have meant. */
export async function noModelFor(lemma: string, lang: string, models: SenseModels, pos?: string): Promise<InputError> {
  const { tagger } = await grammarOf(lang);
  const meant = [lemma, ...tagger.lemmasOf(foldName(lemma)).map((found) => found.lemma)].map(withoutAccents);
  const near = models.entries.filter(({ lexemes }) => lexemes.some((lexeme) => meant.includes(withoutAccents(lexeme))));
  const hint = near.length > 0 ? ` There is one for ${near.map(({ name }) => name).join(', ')}.` : '';
  return new InputError(
    `There is no sense model for "${lemma}"${pos ? ` as ${pos}` : ''}.${hint} "lexema explain --lang ${lang}" lists ` +
      'the models; "lexema concordance" and "lexema train senses" make a new one.',
  );
}

/** The lemmas that have a model. */
export async function listLemmas(options: Omit<ExplainOptions, 'count'>): Promise<ModelSummary[]> {
  const models = await openSenseModels(options?.lang, storeToRead(options?.store));
  const { compare } = new Intl.Collator(options.lang);
  return models.entries
    .filter(({ upos }) => !options.pos || upos.includes(options.pos.toUpperCase()))
    .map((entry) => summaryOf(entry, models))
    .sort((a, b) => compare(a.lemma, b.lemma));
}

/** The strongest evidence for each sense, from each model that the lemma has. */
export async function explain(lemma: string, options: ExplainOptions): Promise<Explanation[]> {
  if (typeof lemma !== 'string') throw new InputError(`The lemma must be a string, not ${typeof lemma}.`);
  const models = await openSenseModels(options?.lang, storeToRead(options?.store));
  const { lang, pos, count = 10 } = options;
  if (!Number.isInteger(count) || count < 0) throw new InputError(`A count of ${count} is not a whole number.`);
  const entries = entriesFor(models.entries, lemma, pos);
  if (entries.length === 0) throw await noModelFor(lemma, lang, models, pos);
  const [vectors, loaded] = await Promise.all([loadVectors(lang), models.load(entries.map(({ name }) => name))]);
  return loaded.map((model, at) => ({
    ...summaryOf(entries[at], models),
    lemma: model.name,
    method: model.method,
    senses: explainedSenses(model, vectors, count),
  }));
}
