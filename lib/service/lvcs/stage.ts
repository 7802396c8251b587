import { LRUCache } from 'lru-cache';
import { InputError } from '../../document/errors.ts';
import type { Sentence } from '../../document/sentence.ts';
import { checkLvcMethod, createLvcTagger, type LvcModel, type LvcTagger } from '../../lvc/method.ts';
import type { Store } from '../../storage/store.ts';
import { untilChanged } from '../models/revision.ts';
import type { SentenceData } from '../models/sentence-records.ts';
import { type Serving, servedModel } from '../models/served-model.ts';
import { bundledLvcModel, decodeLvcModel, lvcResourcesOf, type VersionedLvcModel } from './resources.ts';
import { lvcSlot } from './slot.ts';

const METHODS_KEPT = 8;
const QUICK_SENTENCES = 500;

const SERVING: Serving<SentenceData, LvcModel> = {
  decode: decodeLvcModel,
  isQuickToTrain: ({ sentences }) => sentences.length <= QUICK_SENTENCES,
};

export interface LvcStage {
  /** The version of the model, and of the store's own lists if it has any. */
  readonly models: { readonly lvcs: string; readonly lists?: string };
  /** Marks the LVCs of a parsed sentence. If it came with its own, they only gain their dictionary forms. */
  find(sentence: Sentence): void;
}

/** The store's model, else the bundled one. */
export async function findLvcModel(lang: string, store?: Store): Promise<VersionedLvcModel | undefined> {
  const slot = store && lvcSlot(store, lang);
  const live = await slot?.live.get(slot.key);
  if (!slot || !live) return bundledLvcModel(lang);
  const { model, artifact } = await servedModel(slot, live.value, SERVING);
  return { model, version: artifact.slice(0, 16) };
}

export async function liveLvcModel(lang: string, store?: Store): Promise<VersionedLvcModel> {
  const found = await findLvcModel(lang, store);
  if (found) return found;
  throw new InputError(
    `There is no LVC model for the language "${lang}". Use hu or en, or run "lexema train lvc --lang ${lang}" first.`,
  );
}

const currentLvcs = untilChanged(async (lang, store) => {
  const [live, resources] = await Promise.all([liveLvcModel(lang, store), lvcResourcesOf(lang, store)]);
  const taggers = new LRUCache<string, LvcTagger>({
    max: METHODS_KEPT,
    memoMethod: (method) => createLvcTagger({ ...live.model, method }, resources),
  });
  const models = { lvcs: live.version, ...(resources.ownLists && { lists: resources.ownLists }) };
  return { models, taggers, ownMethod: live.model.method };
});

export async function loadLvcStage(lang: string, store?: Store, method?: string): Promise<LvcStage> {
  const asked = method === undefined ? undefined : checkLvcMethod(String(method));
  const { models, taggers, ownMethod } = await currentLvcs(lang, store);
  const tagger = taggers.memo(asked ?? ownMethod);
  return {
    models,
    find(sentence: Sentence): void {
      sentence.lvcs =
        sentence.lvcs?.map((lvc) => ({ ...lvc, lemma: lvc.lemma ?? tagger.formOf(sentence, lvc.tokens) })) ??
        tagger.predict(sentence);
    },
  };
}
