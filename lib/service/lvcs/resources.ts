import { anyLanguage, isBundled } from '../../languages/index.ts';
import { decodeModel } from '../../learning/model-file.ts';
import { NO_VECTORS } from '../../learning/word-vectors.ts';
import { LVC_MODEL, type LvcModel, type LvcResources } from '../../lvc/method.ts';
import { readBundled } from '../../storage/bundled.ts';
import type { Store } from '../../storage/store.ts';
import { untilChanged } from '../models/revision.ts';
import { once } from '../once.ts';
import { loadVectors } from '../vectors.ts';
import { versionOf } from '../version.ts';
import { bundledLists, storedLists } from './lists.ts';

export interface VersionedLvcModel {
  readonly model: LvcModel;
  readonly version: string;
}

export interface CurrentResources extends LvcResources {
  /** The version of the lists that the store overrides, if it does. */
  readonly ownLists: string | undefined;
}

export const decodeLvcModel = (bytes: Uint8Array): LvcModel => decodeModel<LvcModel>(LVC_MODEL, bytes);

export const bundledLvcModel: (lang: string) => Promise<VersionedLvcModel | undefined> = once(async (lang) => {
  if (!isBundled(lang)) return undefined;
  const bytes = await readBundled(lang, 'lvcs.lxm');
  return { model: decodeLvcModel(bytes), version: versionOf(bytes) };
});

export const lvcResourcesOf: (lang: string, store?: Store) => Promise<CurrentResources> = untilChanged(
  async (lang, store) => {
    const language = anyLanguage(lang);
    const [bundled, own, vectors] = await Promise.all([
      bundledLists(lang),
      storedLists(lang, store),
      isBundled(lang) ? loadVectors(lang) : NO_VECTORS,
    ]);
    const ownLists = Object.keys(own).length > 0 ? versionOf(Buffer.from(JSON.stringify(own))) : undefined;
    return { language, lists: { ...bundled, ...own }, vectors, ownLists };
  },
);

/** For training. Only the word lists and the statistics of unlabelled text: no weight or count from a labelled corpus. */
export async function withBundledKnowledge(resources: LvcResources): Promise<LvcResources> {
  const bundled = await bundledLvcModel(resources.language.code);
  return { ...resources, knowledge: bundled?.model.classifier?.knowledge };
}
