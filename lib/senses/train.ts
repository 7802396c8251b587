import { InputError } from '../document/errors.ts';
import { Pos } from '../document/tag.ts';
import type { Example, Learner } from '../learning/classifier.ts';
import { assignFolds, crossValidate, type HeldOut } from '../learning/cross-validation.ts';
import { trainDecisionList } from '../learning/decision-list.ts';
import { indexEntries } from '../learning/hash-index.ts';
import { trainNaiveBayes } from '../learning/naive-bayes.ts';
import { fitTemperature } from '../learning/temperature.ts';
import type { CataloguedModel } from './bundle.ts';
import type { CatalogueEntry } from './catalogue.ts';
import { keywordOf, type SenseExample } from './examples.ts';
import { describeFeature, type FeatureName } from './feature-names.ts';
import { checkFeatureSettings, type FeatureSettings, Features } from './features.ts';
import { packNames, type SenseEntry } from './model.ts';

export interface Ambiguity {
  /** A lemma, or a set such as `bán/bánik`. */
  readonly name: string;
  readonly upos: string;
  /** Other parts of speech that the same word may be tagged with, even if no example is. */
  readonly otherUpos?: readonly string[];
  readonly senses: readonly SenseEntry[];
}

export const METHODS = {
  'naive-bayes': { learn: trainNaiveBayes, usualTemperature: 4.5 },
  'weighted-bayes': { learn: (examples, classes) => trainNaiveBayes(examples, classes, 3), usualTemperature: 5 },
  'decision-list': { learn: trainDecisionList, usualTemperature: 0.7 },
} as const satisfies Record<string, { learn: Learner; usualTemperature: number }>;
export type Method = keyof typeof METHODS;

export interface TrainedModel extends CataloguedModel {
  /** The cross-validation that the temperature was fitted on. */
  readonly heldOut: readonly HeldOut[];
}

const FOLDS = 10;
const SEED = 1;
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

export function trainSenseModel(
  ambiguity: Ambiguity,
  examples: readonly SenseExample[],
  method: Method,
  settings: FeatureSettings,
): TrainedModel {
  const { name, senses } = ambiguity;
  checkFeatureSettings(settings);
  if (examples.length === 0) throw new InputError(`"${name}" has no labelled line to learn from. Add some.`);
  const features = new Features();
  const names = new Map<number, FeatureName>();
  const encoded = examples.map(({ context, place, sense }): Example => {
    const label = senses.findIndex(({ id }) => id === sense);
    if (label < 0)
      throw new InputError(`"${sense}" is not a sense of "${name}". Correct it, or add it to the inventory.`);
    features.extract(context, place, settings);
    const hashes = features.hashes.slice(0, features.count);
    hashes.forEach((hash, i) => {
      if (!names.has(hash)) names.set(hash, describeFeature(context, place, features, i));
    });
    return { features: hashes, label };
  });

  const { learn, usualTemperature } = METHODS[method];
  const sources = examples.map(({ source }) => source);
  const heldOut = crossValidate(learn, encoded, senses.length, assignFolds(sources, FOLDS, SEED));
  const classifier = learn(encoded, senses.length);
  const rowNames: FeatureName[] = [];
  for (const [hash, row] of indexEntries(classifier.index)) rowNames[row] = names.get(hash) as FeatureName;
  const temperature = fitTemperature(heldOut, usualTemperature);
  return {
    entry: entryOf(ambiguity, examples),
    model: { name, senses, method, features: settings, classifier, temperature, names: packNames(rowNames) },
    heldOut,
  };
}
