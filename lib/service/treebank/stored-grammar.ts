import { PARSER_MODEL } from '../../grammar/parser/parser.ts';
import { TAGGER_MODEL } from '../../grammar/tagger.ts';
import { isBundled } from '../../languages/index.ts';
import { decodeModel, encodeModel } from '../../learning/model-file.ts';
import type { Store } from '../../storage/store.ts';
import type { Grammar } from '../grammar.ts';
import { untilChanged } from '../models/revision.ts';
import { type SentenceSlot, sentenceSlot } from '../models/sentence-records.ts';
import { servedModel } from '../models/served-model.ts';
import { fromStoredSentence } from '../models/stored-sentence.ts';
import { bundledGrammar } from './bundled-grammar.ts';
import { OWN_GRAMMAR, type OwnGrammar, openOwnGrammar } from './own-grammar.ts';

interface GrammarFoundations {
  readonly features: readonly number[];
  /** Null if it has a tagger of its own. */
  readonly bundledTagger: string | null;
}

export const needsOwnTagger = (lang: string, fromScratch: boolean = false): boolean => fromScratch || !isBundled(lang);

async function foundationsOf(lang: string, ownTagger: boolean): Promise<GrammarFoundations> {
  return {
    features: [OWN_GRAMMAR.version, TAGGER_MODEL.version, PARSER_MODEL.version],
    bundledTagger: ownTagger ? null : (await bundledGrammar(lang)).version,
  };
}

export function grammarSlot(store: Store, lang: string): SentenceSlot<GrammarFoundations> {
  return {
    ...sentenceSlot<GrammarFoundations>(store, 'grammar', lang),
    foundationsFor: ({ builtOn }) => foundationsOf(lang, builtOn.bundledTagger === null),
    async train({ definition, sentences }) {
      if (sentences.length === 0) return undefined;
      const { buildGrammar } = await import('./build-grammar.ts');
      const ownTagger = needsOwnTagger(lang, definition.onlyImport !== null);
      const own = await buildGrammar(lang, sentences.map(fromStoredSentence), ownTagger);
      const details = { builtOn: await foundationsOf(lang, ownTagger), sentences: sentences.length };
      return { bytes: encodeModel(OWN_GRAMMAR, own), details };
    },
  };
}

/** Undefined unless the store has a grammar for the language. */
export const storedGrammar: (lang: string, store?: Store) => Promise<Grammar | undefined> = untilChanged(
  async (lang, store) => {
    const slot = store && grammarSlot(store, lang);
    const live = await slot?.live.get(slot.key);
    if (!slot || !live) return undefined;
    const { model } = await servedModel(slot, live.value, {
      decode: (bytes) => decodeModel<OwnGrammar>(OWN_GRAMMAR, bytes),
      isQuickToTrain: () => false,
    });
    return openOwnGrammar(lang, model);
  },
);
