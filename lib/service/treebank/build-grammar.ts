import { InputError } from '../../document/errors.ts';
import type { Sentence } from '../../document/sentence.ts';
import { jackknife, retag } from '../../grammar/jackknife.ts';
import { treebankClasses } from '../../grammar/morphology/lemma-facts.ts';
import { PARSER_MODEL } from '../../grammar/parser/parser.ts';
import { relationsOf, trainParser } from '../../grammar/parser/train.ts';
import { TAGGER_MODEL, type TaggerData } from '../../grammar/tagger.ts';
import { labelledWord } from '../../grammar/tagger-corpus.ts';
import { trainTagger } from '../../grammar/train-tagger.ts';
import { anyLanguage, isBundled } from '../../languages/index.ts';
import { indexEntries } from '../../learning/hash-index.ts';
import { decodeModel, encodeModel } from '../../learning/model-file.ts';
import { readBundled } from '../../storage/bundled.ts';
import { loadVectors } from '../vectors.ts';
import { bundledGrammar } from './bundled-grammar.ts';
import { hasTree } from './given-analysis.ts';
import type { OwnGrammar } from './own-grammar.ts';

function isTagged({ tokens }: Sentence): boolean {
  return tokens.every(({ upos }) => upos !== undefined) && tokens.some(({ lemma }) => lemma !== undefined);
}

/** The sentences that a grammar can learn from. */
export function learnable(sentences: readonly Sentence[], withTagger: boolean): Sentence[] {
  const trees = sentences.filter(hasTree);
  const kept = withTagger ? trees.filter(isTagged) : trees;
  if (kept.some(({ tokens }) => tokens.some(({ head }) => head !== null))) {
    // Refuses too many relations now, before anything is stored.
    relationsOf(kept);
    return kept;
  }
  throw new InputError(
    kept.length < trees.length
      ? 'No tree has lemmas and UD tags to train a tagger on. Fill in the LEMMA and UPOS columns.'
      : 'There is no whole tree with UD relations to learn from. Fill in the HEAD and DEPREL columns.',
  );
}

/** What the bundled tagger knows of lemmas, less what its own treebank said of them. */
async function bundledDictionary(lang: string): Promise<Map<number, number>> {
  if (!isBundled(lang)) return new Map();
  const { lexicon } = decodeModel<TaggerData>(TAGGER_MODEL, await readBundled(lang, 'tagger.lxm'));
  const entries = [...indexEntries(lexicon.lemmas)].map(
    ([key, facts]) => [key, facts ^ treebankClasses(facts)] as const,
  );
  return new Map(entries.filter(([, facts]) => facts !== 0));
}

/** Touches no store. The parser learns from predicted tags, as flawed as those that it will meet. */
export async function buildGrammar(lang: string, given: readonly Sentence[], withTagger: boolean): Promise<OwnGrammar> {
  const language = anyLanguage(lang);
  const sentences = learnable(given, withTagger);
  const vectors = isBundled(lang) ? await loadVectors(lang) : undefined;
  if (!withTagger) {
    const { tagger } = await bundledGrammar(lang);
    const retagged = sentences.map((sentence) => retag(sentence, tagger, language));
    return { parser: encodeModel(PARSER_MODEL, trainParser(retagged, vectors)) };
  }
  const outside = { dictionary: await bundledDictionary(lang), words: [] };
  const train = (part: readonly Sentence[]): TaggerData => {
    const words = part.map(({ tokens }) =>
      tokens.map((token) => labelledWord(token, token.deprel === 'compound:preverb')),
    );
    return trainTagger(words, language.grammar, outside);
  };
  return {
    tagger: encodeModel(TAGGER_MODEL, train(sentences)),
    parser: encodeModel(PARSER_MODEL, trainParser(jackknife(sentences, language, train), vectors)),
  };
}
