import { InputError } from '../../document/errors.ts';
import type { Sentence } from '../../document/sentence.ts';
import { type LvcScore, type LvcsBySentence, scoreLvcs } from '../../evaluation/lvc.ts';
import { breakDownLvcs, type LvcBreakdown, type LvcTest } from '../../evaluation/lvc-breakdown.ts';
import type { PaperRow } from '../../evaluation/lvc-report.ts';
import { unpackStrings } from '../../learning/model-file.ts';
import { checkLvcMethod, createLvcTagger, DEFAULT_LVC_METHOD, type LvcModel, trainLvcModel } from '../../lvc/method.ts';
import { entryOf } from '../../lvc/paper/entries.ts';
import { PAPER_COMBINATIONS } from '../../lvc/paper/expression.ts';
import { learnDictionary } from '../../lvc/paper/train.ts';
import { indexDerivatives } from '../../lvc/paper/words.ts';
import { alignPredictions, annotatedIn, type NamedSentences } from './evaluation-corpus.ts';
import { type LvcTrialOptions, openTrial, type Trial } from './evaluation-trial.ts';
import { withBundledKnowledge } from './resources.ts';

export interface LvcReport extends LvcBreakdown {
  /** Null for a file of predictions. */
  readonly method: string | null;
  readonly sentences: number;
}

const goldOf = (sentences: readonly Sentence[]): LvcsBySentence => sentences.map(({ lvcs }) => lvcs);

async function modelFor(asked: string | undefined, trial: Trial): Promise<LvcModel> {
  const base = await trial.base();
  if (base && trial.train.length === 0) return { ...base, method: asked ?? base.method };
  const method = asked ?? DEFAULT_LVC_METHOD;
  return trainLvcModel(method, trial.train, await withBundledKnowledge(trial.resources), base);
}

function predict(model: LvcModel, { test, resources }: Trial): LvcsBySentence {
  const tagger = createLvcTagger(model, resources);
  return test.map((sentence) => tagger.predict({ ...sentence, lvcs: undefined }));
}

function unseenTest({ dictionary }: Pick<LvcModel, 'dictionary'>, { test, resources }: Trial): LvcTest {
  const seen = new Set(unpackStrings(dictionary.entries));
  const rules = resources.language.lvc;
  const derivatives = indexDerivatives(new Set([...seen].flatMap((entry) => entry.split(' '))), rules);
  return (lvc, sentence) => {
    const words = lvc.tokens.map((at) => test[sentence].tokens[at]);
    return !seen.has(entryOf(words, derivatives, rules));
  };
}

/** Scores the live model, or a method that is trained for the occasion. Nothing is stored. */
export async function evaluateLvcs(options: LvcTrialOptions, methodName?: string): Promise<LvcReport> {
  const method = methodName === undefined ? undefined : checkLvcMethod(methodName);
  const trial = await openTrial(options);
  const model = await modelFor(method, trial);
  const scores = breakDownLvcs(goldOf(trial.test), predict(model, trial), unseenTest(model, trial));
  return { method: model.method, sentences: trial.test.length, ...scores };
}

/** Scores another system's output. Its training files, if given, tell which LVCs are unseen. */
export async function evaluatePredictions(
  predictions: NamedSentences,
  options: Omit<LvcTrialOptions, 'lang'> & { readonly lang?: string },
): Promise<LvcReport> {
  const { lang, train = [], test, warn } = options;
  if (train.length > 0 && !lang) throw new InputError('Add --lang: unseen LVCs are told by their lemmas.');
  const trial = lang && train.length > 0 ? await openTrial({ ...options, lang }) : undefined;
  const gold = goldOf(trial?.test ?? annotatedIn(test, warn));
  const isUnseen = trial && unseenTest({ dictionary: learnDictionary(trial.train, trial.resources) }, trial);
  return {
    method: null,
    sentences: gold.length,
    ...breakDownLvcs(gold, alignPredictions(test, predictions, warn), isUnseen),
  };
}

/** The paper's tables: its rule combinations without and with syntax, then its baseline, dictionary and CRF. */
export async function evaluatePaper(options: LvcTrialOptions): Promise<PaperRow[]> {
  const trial = await openTrial(options);
  const model = await modelFor('crf', trial);
  const score = (method: string): LvcScore => scoreLvcs(goldOf(trial.test), predict({ ...model, method }, trial));
  return [
    ...PAPER_COMBINATIONS.map((method) => ({ method, ...score(method), withSyntax: score(`(${method}) & syntax`) })),
    ...['verb-object', 'dictionary', 'crf'].map((method) => ({ method, ...score(method) })),
  ];
}
