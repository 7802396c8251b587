import type { Sentence } from '../../document/sentence.ts';
import type { Store } from '../../storage/store.ts';
import { type Added, type AnnotationPlace, annotationId, noSuchAnnotation } from '../models/annotation-ids.ts';
import { type PageOf, type PageRequest, readAnnotationPage } from '../models/annotation-pages.ts';
import { byKey, saveSentences } from '../models/import-sentences.ts';
import { sentenceSlot } from '../models/sentence-records.ts';
import { type StoredSentence, sentenceKey, toStoredSentence } from '../models/stored-sentence.ts';
import { lvcsOfSpans, type MarkedLvc, type MarkedSentence, markedOfStored, sentenceOfMarked } from './spans.ts';

export interface LvcAnnotation extends MarkedSentence {
  readonly id: string;
}

const idOf = (lang: string, sentence: StoredSentence): string =>
  annotationId({ kind: 'lvcs', lang, key: sentenceKey(sentence) });

export function shownLvcs(lang: string, sentence: StoredSentence): LvcAnnotation {
  return { id: idOf(lang, sentence), ...markedOfStored(sentence) };
}

const wordsOf = ({ text, tokens }: StoredSentence): string =>
  tokens.map(({ start, end }) => text.slice(start, end)).join('\t');

async function save(
  store: Store,
  lang: string,
  keyed: Map<string, StoredSentence>,
): Promise<Omit<Added, 'ids' | 'notes'>> {
  const slot = sentenceSlot(store, 'lvc', lang);
  return saveSentences(slot, keyed, (await slot.definitions.get(slot.key))?.value.onlyImport ?? null);
}

/** Stores annotated sentences, with the columns that they have, without training. */
export async function addLvcSentences(
  store: Store,
  lang: string,
  sentences: readonly Sentence[],
): Promise<Omit<Added, 'ids'>> {
  const notes: string[] = [];
  return { ...(await save(store, lang, byKey(sentences, notes))), notes };
}

/** As `addLvcSentences`, for raw text. A sentence that is already stored keeps the tags and tree that it came with. */
export async function addMarkedSentences(
  store: Store,
  lang: string,
  marked: readonly MarkedSentence[],
): Promise<Added> {
  const notes: string[] = [];
  const sentences = marked.map((one, at) => sentenceOfMarked(lang, one, `lvcs.${at}`));
  const keyed = byKey(sentences, notes);
  const stored = await sentenceSlot(store, 'lvc', lang).annotations.getMany([...keyed.keys()]);
  for (const [at, [key, sentence]] of [...keyed].entries()) {
    const old = stored[at]?.value.sentence;
    if (old && wordsOf(old) === wordsOf(sentence)) keyed.set(key, { ...old, lvcs: sentence.lvcs });
  }
  const ids = sentences.map((sentence) => idOf(lang, toStoredSentence(sentence)));
  return { ...(await save(store, lang, keyed)), ids, notes };
}

export async function listLvcSentences(
  store: Store,
  lang: string,
  request: PageRequest,
): Promise<PageOf<StoredSentence>> {
  const { annotations } = sentenceSlot(store, 'lvc', lang);
  const { items, next } = await readAnnotationPage(annotations, { kind: 'lvcs', lang, prefix: '' }, request);
  return { items: items.map(({ value }) => value.sentence), next };
}

export async function getLvcSentence(store: Store, { lang, key }: AnnotationPlace): Promise<StoredSentence> {
  const item = await sentenceSlot(store, 'lvc', lang).annotations.get(key);
  if (!item) throw noSuchAnnotation();
  return item.value.sentence;
}

/** The offsets are into the text as it is stored. */
export async function correctLvcs(
  store: Store,
  place: AnnotationPlace,
  marked: readonly MarkedLvc[],
): Promise<LvcAnnotation> {
  const old = await getLvcSentence(store, place);
  const sentence = { ...old, lvcs: lvcsOfSpans(marked, old.tokens, 'lvcs') };
  await save(store, place.lang, new Map([[place.key, sentence]]));
  return shownLvcs(place.lang, sentence);
}
