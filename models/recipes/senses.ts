import { sum } from '../../lib/learning/feature-counts.ts';
import { calibrationError, outcomesOf } from '../../lib/learning/temperature.ts';
import { encodeBundle } from '../../lib/senses/bundle.ts';
import { type FeatureSettings, PAPER_FEATURES } from '../../lib/senses/features.ts';
import { METHODS, type Method, type TrainedModel, trainSenseModel } from '../../lib/senses/train.ts';
import { loadGrammar } from '../../lib/service/grammar.ts';
import type { BuiltModel } from './recipe.ts';
import { readHomonyms, type Sample } from './senses-data.ts';
import { SOURCES } from './sources.ts';

interface Trial {
  readonly models: readonly TrainedModel[];
  readonly accuracy: number;
  readonly calibrationError: number;
}

/** Half the paper's window is more accurate in cross-validation, and quicker. */
const FEATURES: FeatureSettings = { ...PAPER_FEATURES, wideWindow: 25 };

const percentage = (part: number, whole: number): number => Number(((100 * part) / whole).toFixed(2));

function tryMethod(samples: readonly Sample[], method: Method): Trial {
  const models = samples.map(({ ambiguity, examples }) => trainSenseModel(ambiguity, examples, method, FEATURES));
  const outcomes = models.flatMap(({ heldOut }) => outcomesOf(heldOut, METHODS[method].usualTemperature));
  return {
    models,
    accuracy: percentage(outcomes.filter(({ right }) => right).length, outcomes.length),
    calibrationError: Number(calibrationError(outcomes).toFixed(3)),
  };
}

function majorityLines({ ambiguity, examples }: Sample): number {
  return Math.max(...ambiguity.senses.map(({ id }) => examples.filter(({ sense }) => sense === id).length));
}

export async function buildSenses(corpora: string, lang: string): Promise<BuiltModel | undefined> {
  if (lang !== 'hu') return undefined;
  const samples = await readHomonyms(corpora, (await loadGrammar(lang)).tagger);
  const naiveBayes = tryMethod(samples, 'naive-bayes');
  const decisionList = tryMethod(samples, 'decision-list');
  // Plain naive Bayes scores a little higher on the sample, but strays to rare senses on forms that the sample lacks.
  const weightedBayes = tryMethod(samples, 'weighted-bayes');
  const best = decisionList.accuracy > weightedBayes.accuracy ? decisionList : weightedBayes;
  const lines = sum(samples.map(({ examples }) => examples.length));
  return {
    bytes: encodeBundle(best.models),
    summary: 'One naive Bayes model for each of 30 ambiguities. Scores are by ten-fold cross-validation.',
    sources: [SOURCES.homonyms],
    scores: {
      accuracy: best.accuracy,
      calibrationError: best.calibrationError,
      naiveBayes: naiveBayes.accuracy,
      decisionList: decisionList.accuracy,
      mostFrequentSense: percentage(sum(samples.map(majorityLines)), lines),
      lines,
      linesLeftOut: sum(samples.map(({ leftOut }) => leftOut)),
    },
  };
}
