import { join } from 'node:path';
import { type Lvc, type Sentence, sentenceOfForms } from '../../lib/document/sentence.ts';
import { scoreLvcs } from '../../lib/evaluation/lvc.ts';
import { readSentences } from '../../lib/formats/files.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { encodeModel } from '../../lib/learning/model-file.ts';
import { trainOnCorpora } from '../../lib/lvc/classifier/train.ts';
import { createLvcTagger, DEFAULT_LVC_METHOD, LVC_MODEL, type LvcModel, trainLvcModel } from '../../lib/lvc/method.ts';
import { type Grammar, loadGrammar } from '../../lib/service/grammar.ts';
import { loadBundledLists } from '../../lib/service/lvcs/bundled-lists.ts';
import { loadVectors } from '../../lib/service/vectors.ts';
import { buildKnowledge, exampleFile, readLines } from './lvc-knowledge.ts';
import type { BuiltModel } from './recipe.ts';
import { SOURCES, type Source } from './sources.ts';

interface Recipe {
  /** Its PARSEME corpus leaves many LVCs unmarked. */
  readonly incomplete: boolean;
  /** Chosen by cross-validation, for the F1 of both training corpora. */
  readonly threshold: number;
  readonly test: readonly string[];
  readonly sources: readonly Source[];
}

const DERIVATIONS: Source = {
  name: 'UniMorph Hungarian derivations',
  credit: 'The UniMorph project (unimorph/hun)',
  licence: 'CC BY-SA 3.0',
};
const EXAMPLES: Source = {
  name: 'Types, event nouns and sentences in `models/examples/lvc` and `models/recipes`',
  credit: 'Model-labelled and model-written for Lexema',
  licence: 'MIT',
};

const RECIPES: Readonly<Record<string, Recipe>> = {
  hu: {
    incomplete: false,
    threshold: 0.45,
    test: ['hu-general', 'hu-parseme'],
    sources: [SOURCES.huGeneral, SOURCES.huParseme, EXAMPLES, DERIVATIONS, SOURCES.huModern],
  },
  en: {
    incomplete: true,
    threshold: 0.6,
    test: ['en-parseme', 'en-wiki50'],
    sources: [SOURCES.enGeneral, SOURCES.enParseme, EXAMPLES, SOURCES.propbank, SOURCES.wordnet],
  },
};

function analysed(forms: readonly string[], lvcs: Lvc[], grammar: Grammar): Sentence {
  const sentence = sentenceOfForms(forms);
  grammar.analyse(sentence);
  grammar.parse(sentence);
  sentence.lvcs = lvcs;
  return sentence;
}

/** Keeps only the forms and labels: the other columns are of mixed conventions and licences. */
async function readAfresh(path: string, grammar: Grammar): Promise<Sentence[]> {
  return (await readSentences(path)).map(({ tokens, lvcs = [] }) =>
    analysed(
      tokens.map(({ text }) => text),
      lvcs,
      grammar,
    ),
  );
}

/** Reads sentences in which the words of an LVC are written `made/1:LVC.full` and `decision/1`. */
export async function readWritten(lang: string, grammar: Grammar): Promise<Sentence[]> {
  const files = [
    exampleFile(lang, 'sentences.txt'),
    ...(lang === 'en' ? [new URL('lvc-english-shapes.txt', import.meta.url)] : []),
  ];
  return (await Promise.all(files.map(readLines))).flat().map((line) => {
    const lvcs = new Map<string, Lvc>();
    const forms = line.split(' ').map((word, at) => {
      const [, form = word, codes] = /^(.+)\/(\d(?::LVC\.\w+)?(?:;.+)?)$/.exec(word) ?? [];
      for (const [number, category] of codes?.split(';').map((code) => code.split(':')) ?? []) {
        const lvc = lvcs.get(number) ?? { tokens: [], category: category === 'LVC.cause' ? category : 'LVC.full' };
        lvcs.set(number, { ...lvc, tokens: [...lvc.tokens, at] });
      }
      return form;
    });
    return analysed(forms, [...lvcs.values()], grammar);
  });
}

export async function buildLvcs(corpora: string, lang: string): Promise<BuiltModel> {
  const grammar = await loadGrammar(lang);
  const language = languageOf(lang);
  const { incomplete, threshold, test, sources } = RECIPES[lang];
  const read = (set: string, split: string): Promise<Sentence[]> =>
    readAfresh(join(corpora, 'lvc', set, `${split}.cupt.gz`), grammar);
  const resources = {
    language,
    lists: await loadBundledLists(language),
    vectors: await loadVectors(lang),
    knowledge: await buildKnowledge(corpora, language),
  };
  const general = await read(`${lang}-general`, 'train');
  const parseme = await read(`${lang}-parseme`, 'train');
  const written = await readWritten(lang, grammar);
  const classifier = trainOnCorpora(
    [{ sentences: general }, { sentences: parseme, foreign: true, incomplete }, { sentences: written }],
    resources,
  );
  const model: LvcModel = {
    // The paper's methods cannot tell corpora apart, so they do without one that leaves LVCs unmarked.
    ...trainLvcModel(
      'crf',
      [...general, ...parseme.filter(({ lvcs }) => !incomplete || lvcs?.length), ...written],
      resources,
    ),
    method: DEFAULT_LVC_METHOD,
    classifier: { ...classifier, threshold },
  };

  const tagger = createLvcTagger(model, resources);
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
    bytes: encodeModel(LVC_MODEL, model),
    summary:
      'Finds light verb constructions by logistic regression over verb–noun pairs, which the scores are for. It also holds ' +
      "the paper's dictionary and CRF. It rests on the bundled tagger, parser and vectors." +
      (lang === 'en' ? " The parser has learnt the trees of 993 of en-parseme's test sentences." : ''),
    sources,
    scores,
  };
}
