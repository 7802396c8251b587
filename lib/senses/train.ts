import { InputError } from '../document/errors.ts';
import { Pos } from '../document/tag.ts';
import { assignFolds } from '../learning/cross-validation.ts';
import { strongestScores } from '../learning/decision-list.ts';
import { linearScores } from '../learning/linear.ts';
import type { LogisticProblem } from '../learning/logistic.ts';
import { fitTemperature, type HeldOut } from '../learning/temperature.ts';
import type { WordVectors } from '../learning/word-vectors.ts';
import { addToModel } from './add-to-model.ts';
import type { CataloguedModel } from './bundle.ts';
import type { CatalogueEntry } from './catalogue.ts';
import { type EncodedLine, encodeLines, FeatureTable } from './encode.ts';
import { keywordOf, type SenseExample } from './examples.ts';
import { checkFeatureSettings } from './features.ts';
import { finishModel } from './finish.ts';
import { fitWeights, problemOf } from './fit.ts';
import type { SenseEntry, SenseModel } from './model.ts';
import { isFromPaper, type Method, type SenseSettings } from './settings.ts';

export interface Ambiguity {
  /** A lemma, or a set such as `bán/bánik`. */
  readonly name: string;
  readonly upos: string;
  /** Other parts of speech that the same word may be tagged with, even if no example is. */
  readonly otherUpos?: readonly string[];
  readonly senses: readonly SenseEntry[];
}

const USUAL_TEMPERATURE: Record<Method, number> = {
  combined: 1.4,
  logistic: 1,
  'naive-bayes': 5,
  'decision-list': 0.7,
};
const CALIBRATION_FOLDS = 3;
/** A model also serves a part of speech that the tagger gives to this many of its keywords, and this share of them. */
const OTHER_POS = { lines: 3, share: 0.04 };

const lexemesOf = ({ senses }: Ambiguity): string[] => [...new Set(senses.map(({ lemma }) => lemma.toLowerCase()))];

/** False where a detached preverb makes the keyword another word: `hajt végre` says nothing about `hajt`. */
export function isExampleOf(ambiguity: Ambiguity, example: SenseExample): boolean {
  const { lexeme } = keywordOf(example);
  return lexeme === undefined || lexemesOf(ambiguity).includes(lexeme.toLowerCase());
}

/** One dictionary word may be tagged in several ways, but a verb and a word of another class are never the same. */
function entryOf(ambiguity: Ambiguity, examples: readonly SenseExample[]): CatalogueEntry {
  const lexemes = lexemesOf(ambiguity);
  const lines = new Map([ambiguity.upos, ...(ambiguity.otherUpos ?? [])].map((upos) => [upos, Infinity]));
  for (const { tag, lemma = '' } of ambiguity.upos === 'VERB' ? [] : examples.map(keywordOf)) {
    if (tag.pos !== Pos.VERB && lexemes.includes(lemma.toLowerCase()))
      lines.set(tag.upos, (lines.get(tag.upos) ?? 0) + 1);
  }
  const enough = Math.max(OTHER_POS.lines, OTHER_POS.share * examples.length);
  const upos = [...lines].filter(([, count]) => count >= enough).map(([pos]) => pos);
  return { name: `${ambiguity.name} ${ambiguity.upos}`, lexemes, upos };
}

function calibrate(method: Method, lines: readonly EncodedLine[], problem: LogisticProblem): number {
  const foldOf = assignFolds(
    lines.map(({ source }) => source),
    CALIBRATION_FOLDS,
    1,
  );
  const scoreLine = method === 'decision-list' ? strongestScores : linearScores;
  const heldOut = [...new Set(foldOf)].flatMap((fold): HeldOut[] => {
    const training = lines.filter((_, i) => foldOf[i] !== fold);
    if (training.length === 0) return [];
    const weights = fitWeights(method, training, problem);
    return lines
      .filter((_, i) => foldOf[i] === fold)
      .map((line) => {
        const scores = new Float64Array(problem.classes);
        scoreLine(weights, line, scores);
        return { scores, target: line.target };
      });
  });
  return fitTemperature(heldOut, USUAL_TEMPERATURE[method]);
}

/** With a `base`, whose senses must come first, the model adds to it and keeps its method and features. */
export function trainSenseModel(
  ambiguity: Ambiguity,
  examples: readonly SenseExample[],
  settings: SenseSettings,
  vectors: WordVectors,
  base?: SenseModel,
): CataloguedModel {
  const { name, senses } = ambiguity;
  checkFeatureSettings(settings.features);
  if (examples.length === 0) throw new InputError(`"${name}" has no labelled line to learn from. Add some.`);
  const entry = entryOf(ambiguity, examples);
  if (base) return { entry, model: addToModel(base, name, senses, examples, vectors) };

  const { method, features, maxFeatures } = settings;
  const table = new FeatureTable();
  const usable = !isFromPaper(method)
    ? features
    : { ...features, kinds: features.kinds.filter((kind) => kind !== 'vector') };
  const lines = encodeLines(name, senses, examples, usable, vectors, table);
  const problem = problemOf(table, lines[0].dense.length, senses.length);
  const weights = fitWeights(method, lines, problem);
  const temperature = senses.length > 1 ? calibrate(method, lines, problem) : 1;
  return {
    entry,
    model: {
      name,
      senses,
      method,
      features: usable,
      temperature,
      ...finishModel(method, weights, table, lines, maxFeatures),
    },
  };
}
