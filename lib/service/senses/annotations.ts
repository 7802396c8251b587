import { InputError } from '../../document/errors.ts';
import type { SenseLine } from '../../document/sense-line.ts';
import { cleanLabel } from '../../formats/senses/fields.ts';
import type { Store } from '../../storage/store.ts';
import { type Added, type AnnotationPlace, annotationId, noSuchAnnotation } from '../models/annotation-ids.ts';
import { type PageOf, type PageRequest, readAnnotationPage } from '../models/annotation-pages.ts';
import { type Saved, saveAnnotations } from './annotate.ts';
import type { TrainingLine } from './labelled-lines.ts';
import { foldName, membersOf } from './lemma-names.ts';
import { findLemma } from './lemmas.ts';
import { planImport } from './plan-import.ts';
import { type Annotation, prefixOf, senseRecords } from './sense-records.ts';

export interface SenseAnnotation extends Omit<Annotation, 'alsoRight'> {
  readonly id: string;
  readonly alsoRight?: string[];
}

const REMEDY = 'Use its ids, or first add your senses to the lemma, or replace its own: PATCH /v1/lemmas/{id}.';

function shown(lang: string, key: string, { alsoRight, ...line }: Annotation): SenseAnnotation {
  return { id: annotationId({ kind: 'senses', lang, key }), ...line, alsoRight: alsoRight && [...alsoRight] };
}

/** Stores labelled lines without training. Each needs a location of its own. */
export async function addSenseLines(store: Store, lang: string, lines: readonly TrainingLine[]): Promise<Added> {
  const notes: string[] = [];
  const plans = await planImport(lines, store, { lang }, (note) => void notes.push(note), REMEDY);
  const saved = await Promise.all(plans.map((plan) => saveAnnotations(store, lang, plan, false)));
  const total = (count: keyof Omit<Saved, 'models'>): number => saved.reduce((sum, one) => sum + one[count], 0);
  const keys = new Map(plans.flatMap((plan) => [...plan.keys]));
  const ids = lines.map(({ location = '' }) => {
    const key = keys.get(location);
    return key ? annotationId({ kind: 'senses', lang, key }) : null;
  });
  return { added: total('added'), corrected: total('corrected'), unchanged: total('unchanged'), ids, notes };
}

/** A member of a set names the whole set. */
export async function listSenseAnnotations(
  store: Store,
  lang: string,
  { lemma, ...request }: PageRequest & { readonly lemma?: string },
): Promise<PageOf<SenseAnnotation>> {
  const filedUnder = lemma && ((await findLemma(store, lang, lemma))?.lemma ?? membersOf(lemma).join('/'));
  const range = { kind: 'senses', lang, prefix: filedUnder ? prefixOf(filedUnder) : '' } as const;
  const { items, next } = await readAnnotationPage(senseRecords(store, lang).annotations, range, request);
  return { items: items.map(({ sort, value }) => shown(lang, sort, value)), next };
}

export async function getSenseAnnotation(store: Store, { lang, key }: AnnotationPlace): Promise<SenseAnnotation> {
  const item = await senseRecords(store, lang).annotations.get(key);
  if (!item) throw noSuchAnnotation();
  return shown(lang, key, item.value);
}

export async function correctSense(store: Store, place: AnnotationPlace, given: string): Promise<SenseAnnotation> {
  const { id, model, alsoRight, ...old } = await getSenseAnnotation(store, place);
  const sense = cleanLabel(given);
  if (sense === '') throw new InputError('The sense is empty. To take the label back, delete the annotation.');
  if (foldName(sense) !== foldName(old.sense)) {
    const line: SenseLine = { ...old, sense };
    await addSenseLines(store, place.lang, [{ ...line, location: id }]);
  }
  return getSenseAnnotation(store, place);
}
