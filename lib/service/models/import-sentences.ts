import { randomUUID } from 'node:crypto';
import { InputError, LimitError } from '../../document/errors.ts';
import type { Sentence } from '../../document/sentence.ts';
import type { Store } from '../../storage/store.ts';
import { MAX_ITEM_BYTES } from '../../storage/table.ts';
import { counted } from '../wording.ts';
import { refresh } from './live-model.ts';
import type { SentenceRecords, SentenceSlot } from './sentence-records.ts';
import { type StoredSentence, sentenceKey, toStoredSentence } from './stored-sentence.ts';

const WRITES_AT_ONCE = 500;
/** Leaves room for the rest of the record. */
const MAX_SENTENCE_BYTES = MAX_ITEM_BYTES - 30_000;

export interface SentenceImportOptions {
  /** `hu`, `en`, or the code of another language, such as `de`. */
  readonly lang: string;
  /** Learn neither from the bundled model nor from sentences stored earlier. It lasts until the model is reset. */
  readonly fromScratch?: boolean;
  /** The folder to keep the sentences and model in: by default LEXEMA_STORE, else `.lexema`. */
  readonly store?: string | Store;
}

export interface SavedSentences {
  readonly added: number;
  readonly corrected: number;
  readonly unchanged: number;
}

export interface SentenceImportReport extends SavedSentences {
  /** How many sentences the live model has learnt from. */
  readonly sentences: number;
  /** False if the live model was up to date. */
  readonly retrained: boolean;
  /** What deserves a look, such as sentences that were left out. */
  readonly notes: readonly string[];
}

export function listOfSentences(sentences: Iterable<Sentence>): Sentence[] {
  const list = typeof sentences?.[Symbol.iterator] === 'function' ? [...sentences] : undefined;
  if (list?.every((sentence) => Array.isArray(sentence?.tokens))) return list;
  throw new InputError('Give sentences, not paths or text: await readSentences(path) reads a file.');
}

export function byKey(sentences: readonly Sentence[], notes: string[]): Map<string, StoredSentence> {
  const keyed = new Map<string, StoredSentence>();
  let conflicts = 0;
  for (const sentence of sentences.map(toStoredSentence)) {
    const [key, json] = [sentenceKey(sentence), JSON.stringify(sentence)];
    if (Buffer.byteLength(json) > MAX_SENTENCE_BYTES) {
      throw new LimitError(`The sentence "${sentence.text.slice(0, 40)}…" is too long to store. Split it.`);
    }
    if (keyed.has(key) && JSON.stringify(keyed.get(key)) !== json) conflicts++;
    keyed.set(key, sentence);
  }
  if (conflicts > 0) notes.push(`${counted(conflicts, 'sentence')} came again with other annotation: the last counts.`);
  return keyed;
}

/** Repeating it changes nothing. */
export async function saveSentences(
  { annotations }: SentenceRecords,
  sentences: ReadonlyMap<string, StoredSentence>,
  onlyImport: string | null,
): Promise<SavedSentences> {
  const saved = { added: 0, corrected: 0, unchanged: 0 };
  const time = Date.now();
  const save = async (key: string, sentence: StoredSentence, position: number): Promise<void> => {
    const old = await annotations.update(key, (old) => ({
      sentence,
      order: old?.order ?? [time, position],
      imports: [...new Set([...(old?.imports ?? []), ...(onlyImport ? [onlyImport] : [])])],
    }));
    saved[!old ? 'added' : JSON.stringify(old.sentence) === JSON.stringify(sentence) ? 'unchanged' : 'corrected']++;
  };
  const entries = [...sentences];
  for (let at = 0; at < entries.length; at += WRITES_AT_ONCE) {
    await Promise.all(entries.slice(at, at + WRITES_AT_ONCE).map(([key, sentence], i) => save(key, sentence, at + i)));
  }
  return saved;
}

/** A new mark for the sentences of a model from scratch, unless the model already has exactly these. */
async function freshStart(slot: SentenceSlot, keyed: ReadonlyMap<string, StoredSentence>): Promise<string> {
  const { definition, sentences } = await slot.readData();
  const same = sentences.length === keyed.size && sentences.every((sentence) => keyed.has(sentenceKey(sentence)));
  return (same && definition.onlyImport) || randomUUID();
}

/** Keeps checked sentences in the store, and makes the model that learns from them live. */
export async function importSentences<Foundations extends object>(
  slot: SentenceSlot<Foundations>,
  sentences: readonly Sentence[],
  { fromScratch, method }: { readonly fromScratch?: boolean; readonly method?: string },
): Promise<SentenceImportReport> {
  const notes: string[] = [];
  const keyed = byKey(sentences, notes);
  const last = (await slot.definitions.get(slot.key))?.value;
  const onlyImport = fromScratch ? await freshStart(slot, keyed) : (last?.onlyImport ?? null);
  const saved = await saveSentences(slot, keyed, onlyImport);
  await slot.definitions.update(slot.key, () => ({ onlyImport, method }));
  const { data, changed } = await refresh(slot);
  if (onlyImport && !fromScratch) notes.push('this adds to your model from scratch. "lexema reset" gives that up.');
  if (data.setAside > 0) notes.push(`the store keeps ${counted(data.setAside, 'earlier sentence')}, now unused.`);
  return { ...saved, sentences: data.sentences.length, retrained: changed, notes };
}
