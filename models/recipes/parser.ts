import { join } from 'node:path';
import { forEachSentence, type Sentence } from '../../lib/document/sentence.ts';
import { scoreGrammar } from '../../lib/evaluation/grammar.ts';
import { readSentences } from '../../lib/formats/files.ts';
import { jackknife } from '../../lib/grammar/jackknife.ts';
import { PARSER_MODEL } from '../../lib/grammar/parser/parser.ts';
import { trainParser } from '../../lib/grammar/parser/train.ts';
import { labelledWord } from '../../lib/grammar/tagger-corpus.ts';
import { trainTagger } from '../../lib/grammar/train-tagger.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { encodeModel } from '../../lib/learning/model-file.ts';
import { openGrammar } from '../../lib/service/grammar.ts';
import { loadVectors } from '../../lib/service/vectors.ts';
import { readBundled } from '../../lib/storage/bundled.ts';
import { hungarianTrees } from './korkor.ts';
import type { BuiltModel } from './recipe.ts';
import { SOURCES } from './sources.ts';
import { bundledTagger, englishKnowledge } from './tagger.ts';

async function englishTrees(corpora: string): Promise<Sentence[]> {
  const language = languageOf('en');
  const { dictionary, words } = await englishKnowledge(corpora);
  return jackknife(
    await readSentences(join(corpora, 'grammar', 'en-ewt', 'train.conllu.gz')),
    language,
    (sentences) => {
      const treebank = sentences.map(({ tokens }) => tokens.map((token) => labelledWord(token, false)));
      return trainTagger(treebank, language.grammar, { dictionary, words });
    },
  );
}

const HUNGARIAN = {
  trees: hungarianTrees,
  tableBits: 18,
  test: 'hu-szeged',
  sources: [SOURCES.korkor],
  note: 'Three quarters of its few trees are unchecked parser output, mended by rule from case endings and clause boundaries.',
};

const ENGLISH = {
  trees: englishTrees,
  tableBits: 20,
  test: 'en-ewt',
  sources: [SOURCES.ewt],
  note: 'It learns from tags predicted out of fold.',
};

export async function buildParser(corpora: string, lang: string): Promise<BuiltModel> {
  const language = languageOf(lang);
  const { trees, tableBits, test, sources, note } = lang === 'hu' ? HUNGARIAN : ENGLISH;
  const bytes = encodeModel(
    PARSER_MODEL,
    trainParser(await trees(corpora, await bundledTagger(lang)), await loadVectors(lang), tableBits),
  );
  const grammar = openGrammar(language, await readBundled(lang, 'tagger.lxm'), bytes);
  const scores = await scoreGrammar([await readSentences(join(corpora, 'grammar', test, 'test.conllu.gz'))], {
    language,
    run: (batches) =>
      forEachSentence(batches, (sentence) => {
        grammar.analyse(sentence);
        grammar.parse(sentence);
      }),
  });
  return {
    bytes,
    summary: `A dependency parser with UD relations, which also uses clusters of the [word vectors](vectors.md). ${note} The scores are for given tokens and predicted tags.`,
    sources,
    scores: {
      [`${test} test, UAS`]: scores.uas,
      [`${test} test, LAS`]: scores.las,
      [`${test} test, objects and obliques with the right verb`]: scores.arguments,
    },
  };
}
