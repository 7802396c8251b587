import { encodeModel } from '../../learning/model-file.ts';
import { DEFAULT_LVC_METHOD, LVC_MODEL, type LvcModel, type LvcResources, trainLvcModel } from '../../lvc/method.ts';
import { digestOf } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import { type SentenceSlot, sentenceSlot } from '../models/sentence-records.ts';
import { fromStoredSentence } from '../models/stored-sentence.ts';
import { type Analyser, analyserOf } from '../treebank/analyser.ts';
import { bundledLvcModel, lvcResourcesOf, withBundledKnowledge } from './resources.ts';

interface LvcFoundations {
  readonly features: number;
  readonly tagger: string;
  readonly parser: string;
  readonly vectors: string;
  readonly lists: string;
  /** Null if it adds to no bundled model. */
  readonly bundled: string | null;
}

/** All that training takes besides the sentences, with the record of it. */
interface Groundwork {
  readonly grammar: Analyser;
  readonly resources: LvcResources;
  readonly base: LvcModel | undefined;
  readonly builtOn: LvcFoundations;
}

async function groundwork(store: Store, lang: string, extendsBundled: boolean): Promise<Groundwork> {
  const [grammar, resources, base] = await Promise.all([
    analyserOf(lang, store),
    lvcResourcesOf(lang, store),
    extendsBundled ? bundledLvcModel(lang) : undefined,
  ]);
  const builtOn: LvcFoundations = {
    features: LVC_MODEL.version,
    tagger: grammar.version,
    parser: grammar.parserVersion,
    vectors: resources.vectors.version,
    lists: digestOf(JSON.stringify(resources.lists)),
    bundled: base?.version ?? null,
  };
  return { grammar, resources, base: base?.model, builtOn };
}

export function lvcSlot(store: Store, lang: string): SentenceSlot<LvcFoundations> {
  return {
    ...sentenceSlot<LvcFoundations>(store, 'lvc', lang),
    foundationsFor: async ({ builtOn }) => (await groundwork(store, lang, builtOn.bundled !== null)).builtOn,
    async train({ definition, sentences: stored }) {
      if (stored.length === 0) return undefined;
      const { grammar, resources, base, builtOn } = await groundwork(store, lang, definition.onlyImport === null);
      const sentences = stored.map(fromStoredSentence);
      for (const sentence of sentences) {
        grammar.analyse(sentence);
        grammar.parse(sentence);
      }
      const model = trainLvcModel(
        definition.method ?? DEFAULT_LVC_METHOD,
        sentences,
        await withBundledKnowledge(resources),
        base,
      );
      return { bytes: encodeModel(LVC_MODEL, model), details: { builtOn, sentences: sentences.length } };
    },
  };
}
