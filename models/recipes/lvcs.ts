import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Sentence, sentenceOfForms } from '../../lib/document/sentence.ts';
import { scoreLvcs } from '../../lib/evaluation/lvc.ts';
import { readSentences } from '../../lib/formats/files.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { encodeModel } from '../../lib/learning/model-file.ts';
import { LVC_DICTIONARY } from '../../lib/lvc/dictionary.ts';
import { DictionaryTagger } from '../../lib/lvc/dictionary-tagger.ts';
import { type ListedType, trainDictionary } from '../../lib/lvc/train-dictionary.ts';
import { loadGrammar } from '../../lib/service/grammar.ts';
import type { BuiltModel } from './recipe.ts';
import { SOURCES } from './sources.ts';

interface Recipe {
  readonly train: readonly string[];
  readonly test: readonly string[];
  /** A file of `verb_noun` lines. */
  readonly list?: string;
}

const RECIPES: Readonly<Record<string, Recipe>> = {
  hu: { train: ['hu-general', 'hu-parseme'], test: ['hu-general', 'hu-parseme'] },
  en: { train: ['en-general', 'en-parseme'], test: ['en-parseme', 'en-wiki50'], list: 'en-propbank-light-verbs.txt' },
};

/** Keeps only the forms and labels: the other columns are of mixed conventions and licences. */
export async function readAfresh(path: string, analyse: (sentence: Sentence) => void): Promise<Sentence[]> {
  return (await readSentences(path)).map(({ tokens, lvcs }) => {
    const sentence = sentenceOfForms(tokens.map((token) => token.text));
    analyse(sentence);
    sentence.lvcs = lvcs ?? [];
    return sentence;
  });
}

export async function readList(path: string): Promise<ListedType[]> {
  const lines = (await readFile(path, 'utf8')).matchAll(/^([a-z]+)_([a-z]+)$/gm);
  return Array.from(lines, ([, verb, noun]) => [verb, noun]);
}

export async function buildLvcs(corpora: string, lang: string): Promise<BuiltModel> {
  const { analyse } = await loadGrammar(lang);
  const language = languageOf(lang);
  const { train, test, list } = RECIPES[language.code];
  const read = (set: string, split: string): Promise<Sentence[]> =>
    readAfresh(join(corpora, 'lvc', set, `${split}.cupt.gz`), analyse);

  const sentences = (await Promise.all(train.map((set) => read(set, 'train')))).flat();
  const dictionary = trainDictionary(sentences, language, list ? await readList(join(corpora, 'lvc', list)) : []);
  const tagger = new DictionaryTagger(dictionary, language);
  const scores: Record<string, number> = {};
  for (const set of test) {
    const gold = await read(set, 'test');
    const { f1 } = scoreLvcs(
      gold.map((sentence) => sentence.lvcs),
      gold.map((sentence) => tagger.predict(sentence)),
    );
    scores[`${set} test, LVC F1`] = Number(f1.toFixed(1));
  }
  return {
    bytes: encodeModel(LVC_DICTIONARY, dictionary),
    summary: 'A dictionary of light verb constructions, each with the share of its matches that are real.',
    sources:
      lang === 'hu' ? [SOURCES.huGeneral, SOURCES.huParseme] : [SOURCES.enGeneral, SOURCES.enParseme, SOURCES.propbank],
    scores,
  };
}
