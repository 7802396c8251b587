import { InputError } from '../../document/errors.ts';
import type { SenseLine } from '../../document/sense-line.ts';
import { accuracyOf, confusionOf, mostFrequent, type Outcome, scoreSenses } from '../../evaluation/senses.ts';
import { type LemmaReport, MOST_FREQUENT, type SenseReport } from '../../evaluation/senses-report.ts';
import {
  identityOf,
  isLabelled,
  type LabelledLine,
  type Sample,
  samplesOf,
  withFoldSources,
} from '../../evaluation/senses-samples.ts';
import { foldsOf, guessMostFrequent, tryMethod } from '../../evaluation/senses-trial.ts';
import { languageOf } from '../../languages/index.ts';
import type { SenseExample } from '../../senses/examples.ts';
import { checkFeatureSettings } from '../../senses/features.ts';
import type { SenseSettings } from '../../senses/settings.ts';
import { grammarOf } from '../shared-grammar.ts';
import { loadVectors } from '../vectors.ts';
import { sameSpelling } from './lemma-names.ts';
import { exampleOfLine } from './sense-examples.ts';

export interface SenseEvaluation {
  readonly lang: string;
  readonly lines: readonly SenseLine[];
  /** Without these, `lines` are cross-validated. */
  readonly test?: readonly SenseLine[];
  /** Trained on in every fold, and never tested. */
  readonly extra?: readonly SenseLine[];
  readonly methods: readonly SenseSettings[];
  readonly folds: number;
  readonly seed: number;
  readonly warn?: (message: string) => void;
  readonly onProgress?: (done: number, lemmas: number) => void;
}

interface Result extends Pick<Sample, 'lemma' | 'pos'> {
  readonly majority: string | undefined;
  readonly extraLines: number;
  /** By method. */
  readonly outcomes: Readonly<Record<string, readonly Outcome[]>>;
}

function samplesToScore({ lines, test, extra = [], warn }: SenseEvaluation): Sample[] {
  const [lemmaOf, senseOf] = [sameSpelling(), sameSpelling()];
  const labelled = (all: readonly SenseLine[]): LabelledLine[] =>
    all.filter(isLabelled).map((line) => ({
      ...line,
      lemma: lemmaOf(line.lemma),
      sense: senseOf(line.sense),
      alsoRight: line.alsoRight?.map(senseOf),
    }));
  const given = { lines: labelled(lines), test: labelled(test ?? []), extra: labelled(extra) };
  if (given.lines.length === 0 || (test && given.test.length === 0)) {
    const which = given.lines.length === 0 ? 'line' : 'test line';
    throw new InputError(`No ${which} has a label. Fill in the "sense" column, or give a Senseval file its key.`);
  }
  const unlabelled = [...lines, ...(test ?? []), ...extra].filter((line) => !isLabelled(line)).length;
  if (unlabelled > 0) warn?.(`lines without a label are left out (${unlabelled}).`);
  const samples = samplesOf(given).filter((sample) => sample[test ? 'test' : 'lines'].length > 0);
  const tell = (problem: string, has: (sample: Sample) => boolean): void => {
    const names = samples.filter(has).map(({ lemma }) => lemma);
    if (names.length > 0) warn?.(`${problem}: ${names.join(', ')}.`);
  };
  tell(
    'these have no other line to train on, and count as wrong',
    ({ lines, extra }) => lines.length + extra.length < (test ? 1 : 2),
  );
  if (test) {
    tell('some test lines are also training lines, which flatters the score of', ({ lines, test }) => {
      const trained = new Set(lines.map(identityOf));
      return test.some((line) => trained.has(identityOf(line)));
    });
  } else {
    tell(
      'the lines of these come from one source, so folds share it and may flatter the score',
      ({ lines }) =>
        lines.length > 1 && lines.every(({ source }) => source !== undefined && source === lines[0].source),
    );
  }
  return samples;
}

function lemmaReport({ lemma, pos, outcomes }: Result): LemmaReport {
  const methods = Object.entries(outcomes).map(([method, own]) => [
    method,
    { accuracy: accuracyOf(own), confusion: confusionOf(own) },
  ]);
  return { lemma, pos: pos ?? null, lines: outcomes[MOST_FREQUENT].length, methods: Object.fromEntries(methods) };
}

/** Scores methods on labelled lines. It trains models of its own, a lemma at a time, and keeps none. */
export async function evaluateSenses(evaluation: SenseEvaluation): Promise<SenseReport> {
  const { lang, test, methods, folds, seed } = evaluation;
  for (const { features } of methods) checkFeatureSettings(features);
  const samples = samplesToScore(evaluation);
  const language = languageOf(lang);
  const [grammar, vectors] = await Promise.all([grammarOf(lang), loadVectors(lang)]);
  const tag = (line: LabelledLine): SenseExample => {
    const example = exampleOfLine(line, language, grammar);
    if (example) return example;
    throw new InputError(
      `The keyword "${line.keyword}" of a line of "${line.lemma}" is no word. Correct or remove the line.`,
    );
  };

  const results = samples.map((sample, done): Result => {
    evaluation.onProgress?.(done, samples.length);
    const examples = withFoldSources(sample.lines).map(tag);
    const tested = new Set((test ? sample.test : sample.lines).map(identityOf));
    const extra = sample.extra.filter((line) => !tested.has(identityOf(line))).map(tag);
    const splits = test ? [{ training: examples, test: sample.test.map(tag) }] : foldsOf(examples, folds, seed);
    const outcomes: Record<string, Outcome[]> = { [MOST_FREQUENT]: splits.flatMap(guessMostFrequent) };
    for (const settings of methods) {
      outcomes[settings.method] = splits.flatMap(({ training, test }) =>
        tryMethod(sample.lemma, { training: [...training, ...extra], test }, settings, vectors),
      );
    }
    const majority = mostFrequent(examples.map(({ sense }) => sense));
    return { lemma: sample.lemma, pos: sample.pos, majority, extraLines: extra.length, outcomes };
  });

  const lemmas = results.map(lemmaReport);
  const scores = [{ method: MOST_FREQUENT, features: undefined }, ...methods].map(({ method, features }) => [
    method,
    { ...scoreSenses(results.map(({ majority, outcomes }) => ({ majority, outcomes: outcomes[method] }))), features },
  ]);
  return {
    lang: language.code,
    models: { tagger: grammar.version, vectors: vectors.version },
    crossValidation: test ? null : { folds, seed },
    lines: lemmas.reduce((sum, { lines }) => sum + lines, 0),
    extraLines: results.reduce((sum, { extraLines }) => sum + extraLines, 0),
    methods: Object.fromEntries(scores),
    lemmas,
  };
}
