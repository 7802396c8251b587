import { join } from 'node:path';
import { forEachSentence } from '../../lib/document/sentence.ts';
import { Pos } from '../../lib/document/tag.ts';
import { scoreGrammar } from '../../lib/evaluation/grammar.ts';
import { columnOf } from '../../lib/formats/conllu.ts';
import { readSentences } from '../../lib/formats/files.ts';
import { capitalise } from '../../lib/grammar/morphology/spelling.ts';
import { TAGGER_MODEL, Tagger, type TaggerData } from '../../lib/grammar/tagger.ts';
import { type LabelledWord, labelledWord } from '../../lib/grammar/tagger-corpus.ts';
import { type OutsideKnowledge, trainTagger } from '../../lib/grammar/train-tagger.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { decodeModel, encodeModel } from '../../lib/learning/model-file.ts';
import { readBundled } from '../../lib/storage/bundled.ts';
import { cached } from './cache.ts';
import { hungarianTextFiles, readGzipped } from './corpus-text.ts';
import { DictionaryBuilder } from './dictionary.ts';
import { ENGLISH_IRREGULARS } from './english-irregulars.ts';
import { englishWordClasses } from './english-word-classes.ts';
import { HUNGARIAN_NUMERALS } from './hungarian-numerals.ts';
import { hunspellStems } from './hunspell.ts';
import type { BuiltModel } from './recipe.ts';
import { SOURCES } from './sources.ts';
import { readWordNet } from './wordnet.ts';

async function hungarianKnowledge(corpora: string): Promise<OutsideKnowledge> {
  const files = hungarianTextFiles(corpora);
  const recipes = ['./dictionary.ts', './hunspell.ts'].map((file) => new URL(file, import.meta.url));
  const dictionary = await cached('hu-dictionary', [...files, ...recipes], async () => {
    const builder = new DictionaryBuilder();
    for (const file of files) builder.addText(await readGzipped(file));
    const forms = [...builder.forms]
      .filter(([form]) => !form.includes('-'))
      .map(([form, [lower, capitalised]]) => (lower > capitalised ? form : capitalise(form)));
    for (const { lemma, pos } of hunspellStems(forms)) builder.addLemma(lemma, pos, 1);
    return builder.finish(4);
  });
  return { dictionary, words: HUNGARIAN_NUMERALS };
}

export async function englishKnowledge(corpora: string): Promise<OutsideKnowledge> {
  const builder = new DictionaryBuilder();
  const posOfPart = { noun: Pos.NOUN, verb: Pos.VERB, adj: Pos.ADJ, adv: Pos.ADV };
  for (const { lemma, part, count, synset } of await readWordNet()) {
    if (lemma.includes('_')) continue;
    const isName = part === 'noun' && lemma !== lemma.toLowerCase();
    builder.addLemma(lemma, isName ? Pos.PROPN : posOfPart[part], 0.5 + count);
    builder.addText(synset.slice(synset.indexOf('|')));
  }
  builder.addText(await readGzipped(join(corpora, 'senses', 'en-homographs', 'train.tsv.gz')));
  return { dictionary: builder.finish(2), words: ENGLISH_IRREGULARS, partlyTagged: await englishWordClasses(corpora) };
}

async function readTreebank(path: string): Promise<LabelledWord[][]> {
  return (await readSentences(path)).map((sentence) =>
    sentence.tokens.map((token, i) => labelledWord(token, columnOf(sentence, i, 'XPOS') === '[/Prev]')),
  );
}

const HUNGARIAN = {
  treebank: 'hu-nerkor',
  extension: 'conllup.gz',
  knowledge: hungarianKnowledge,
  sources: [SOURCES.nerkor, SOURCES.hunspell, SOURCES.huModern, SOURCES.huNovels, SOURCES.wordLists],
};

const ENGLISH = {
  treebank: 'en-ewt',
  extension: 'conllu.gz',
  knowledge: englishKnowledge,
  sources: [SOURCES.ewt, SOURCES.semcor, SOURCES.wordnet, SOURCES.homographs, SOURCES.wordLists],
};

export async function buildTagger(corpora: string, lang: string): Promise<BuiltModel> {
  const language = languageOf(lang);
  const { treebank, extension, knowledge, sources } = lang === 'hu' ? HUNGARIAN : ENGLISH;
  const split = (name: string): string => join(corpora, 'grammar', treebank, `${name}.${extension}`);
  const data = trainTagger(await readTreebank(split('train')), language.grammar, await knowledge(corpora));
  const tagger = new Tagger(data, language.grammar);
  const { upos, features, lemma } = await scoreGrammar([await readSentences(split('test'))], {
    language,
    run: (batches) => forEachSentence(batches, (sentence) => tagger.tag(sentence)),
  });
  return {
    bytes: encodeModel(TAGGER_MODEL, data),
    summary:
      'Gives each word its part of speech, morphological features and lemma, by the conventions of its treebank. ' +
      'The other sources tell it which strings are words, and of which class. The scores are for given tokens.',
    sources,
    scores: {
      [`${treebank} test, UPOS`]: upos,
      [`${treebank} test, features`]: features,
      [`${treebank} test, lemma`]: lemma,
    },
  };
}

/** For the models that are built before there is a whole grammar. */
export async function bundledTagger(lang: string): Promise<Tagger> {
  return new Tagger(
    decodeModel<TaggerData>(TAGGER_MODEL, await readBundled(lang, 'tagger.lxm')),
    languageOf(lang).grammar,
  );
}
