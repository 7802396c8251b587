import { InputError } from '../document/errors.ts';
import { createConlluWriter } from '../formats/conllu-writer.ts';
import { tableOfLines, writeKwic } from '../formats/kwic-writer.ts';
import type { Output } from '../formats/writer.ts';
import type { Store } from '../storage/store.ts';
import { correctLvcs, getLvcSentence, type LvcAnnotation, listLvcSentences, shownLvcs } from './lvcs/annotations.ts';
import type { MarkedLvc } from './lvcs/spans.ts';
import type { AnnotationKind, AnnotationPlace } from './models/annotation-ids.ts';
import type { PageOf, PageRequest } from './models/annotation-pages.ts';
import { sentenceSlot } from './models/sentence-records.ts';
import { fromStoredSentence } from './models/stored-sentence.ts';
import { correctSense, getSenseAnnotation, listSenseAnnotations, type SenseAnnotation } from './senses/annotations.ts';
import { senseRecords } from './senses/sense-records.ts';

export type AnyAnnotation = SenseAnnotation | LvcAnnotation;

export interface AnnotationQuery extends PageRequest {
  readonly lang: string;
  readonly kind: AnnotationKind;
  readonly lemma?: string;
}

function refuseLemma({ lemma }: AnnotationQuery): void {
  if (lemma !== undefined) throw new InputError('LVC annotations are whole sentences, with no lemma. Leave it out.');
}

export async function listAnnotations(store: Store, query: AnnotationQuery): Promise<PageOf<AnyAnnotation>> {
  if (query.kind === 'senses') return listSenseAnnotations(store, query.lang, query);
  refuseLemma(query);
  const { items, next } = await listLvcSentences(store, query.lang, query);
  return { items: items.map((sentence) => shownLvcs(query.lang, sentence)), next };
}

async function joined(outputs: AsyncIterable<Output>): Promise<string> {
  let text = '';
  for await (const output of outputs) text += output.toString();
  return text;
}

/** kwic for senses, cupt for LVCs. Only the first page has the header, so that the pages join into one file. */
export async function exportAnnotations(
  store: Store,
  query: AnnotationQuery,
): Promise<{ text: string; next?: string }> {
  const asPage = (file: string): string => (query.after === undefined ? file : file.slice(file.indexOf('\n') + 1));
  if (query.kind === 'senses') {
    const { items, next } = await listSenseAnnotations(store, query.lang, query);
    return { text: asPage(await joined(writeKwic(tableOfLines(items)))), next };
  }
  refuseLemma(query);
  const { items, next } = await listLvcSentences(store, query.lang, query);
  return { text: asPage(await joined(createConlluWriter('cupt')([items.map(fromStoredSentence)]))), next };
}

export async function getAnnotation(store: Store, place: AnnotationPlace): Promise<AnyAnnotation> {
  if (place.kind === 'senses') return getSenseAnnotation(store, place);
  return shownLvcs(place.lang, await getLvcSentence(store, place));
}

export async function correctAnnotation(
  store: Store,
  place: AnnotationPlace,
  { sense, lvcs }: { readonly sense?: string; readonly lvcs?: readonly MarkedLvc[] },
): Promise<AnyAnnotation> {
  if (place.kind === 'senses' && sense !== undefined && !lvcs) return correctSense(store, place, sense);
  if (place.kind === 'lvcs' && lvcs && sense === undefined) return correctLvcs(store, place, lvcs);
  throw new InputError(`To correct this annotation, give "${place.kind === 'lvcs' ? 'lvcs' : 'sense'}" alone.`);
}

/** One that is already gone is no error, so that a retry succeeds. */
export async function deleteAnnotation(store: Store, { kind, lang, key }: AnnotationPlace): Promise<void> {
  await (kind === 'senses' ? senseRecords(store, lang) : sentenceSlot(store, 'lvc', lang)).annotations.remove(key);
}
