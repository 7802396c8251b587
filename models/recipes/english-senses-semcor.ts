import { assignFolds } from '../../lib/learning/cross-validation.ts';
import type { CataloguedModel } from '../../lib/senses/bundle.ts';
import { Decider } from '../../lib/senses/decide.ts';
import type { SenseExample } from '../../lib/senses/examples.ts';
import type { SenseEntry } from '../../lib/senses/model.ts';
import { type SenseSettings, settingsFor } from '../../lib/senses/settings.ts';
import { type Ambiguity, trainSenseModel } from '../../lib/senses/train.ts';
import { type Label, SenseNames } from './english-senses-names.ts';
import { groupBy, readRecipeTable, type Tools } from './english-senses-tools.ts';
import { readWordNet } from './wordnet.ts';

/** Cross-validated counts of lines. */
export interface Trial {
  readonly lines: number;
  /** The model is right. */
  readonly right: number;
  /** The word's most frequent sense is right. */
  readonly baseline: number;
  /** Just one of the two is right. */
  readonly disputed: number;
}

export interface SemCorModel extends CataloguedModel {
  readonly trial: Trial;
}

const SETTINGS: SenseSettings = { ...settingsFor(), maxFeatures: 600 };
const FOLDS = 4;
const LEARNABLE = { lines: 6, documents: 3 };
const MIN_LINES = 30;
const MAX_RARE_SHARE = 0.3;
/** Standard deviations in a sign test: a one-sided chance of about 2.5%. */
const MIN_LEAD = 2;
/** A model that is wrong more often than right helps nobody, whatever it beats. */
const MIN_ACCURACY = 0.55;
/** These mostly serve the grammar, or take their meaning from an object or particle. */
const LEFT_OUT = new Set(
  'be have do get go make take give come put let keep become seem more most less much many'.split(' '),
);
const OTHER = 'other';

const bySense = (examples: readonly SenseExample[]): [string, SenseExample[]][] =>
  [...groupBy(examples, ({ sense }) => sense)].sort((a, b) => b[1].length - a[1].length);

function crossValidate(tools: Tools, ambiguity: Ambiguity, examples: readonly SenseExample[]): Trial {
  const decider = new Decider(tools.vectors);
  const sources = examples.map(({ source }) => source);
  const foldOf = assignFolds(sources, FOLDS, 1);
  const trial = { lines: examples.length, right: 0, baseline: 0, disputed: 0 };
  // The baseline sees every line: one chosen fold by fold is worse than chance where two senses are level.
  const [[commonest]] = bySense(examples);
  for (const fold of new Set(foldOf)) {
    // Lines of one source are not split again to calibrate, which would be slow and would change no answer.
    const training = examples.filter((_, i) => foldOf[i] !== fold).map((example) => ({ ...example, source: '' }));
    const { model } = trainSenseModel(ambiguity, training, SETTINGS, tools.vectors);
    for (const example of examples.filter((_, i) => foldOf[i] === fold)) {
      const isRight = decider.decideExample(model, example)?.sense.id === example.sense;
      trial.right += Number(isRight);
      trial.baseline += Number(example.sense === commonest);
      trial.disputed += Number(isRight !== (example.sense === commonest));
    }
  }
  return trial;
}

const isWorthKeeping = ({ lines, right, baseline, disputed }: Trial): boolean =>
  right > baseline && right - baseline >= MIN_LEAD * Math.sqrt(disputed) && right >= MIN_ACCURACY * lines;

/** A model for each word that clearly beats its most frequent sense. Senses too rare to learn are pooled as `other`. */
export async function trainSemCor(
  tools: Tools,
  semcor: ReadonlyMap<string, readonly SenseExample[]>,
  served: ReadonlySet<string>,
): Promise<SemCorModel[]> {
  const names = new SenseNames(await readWordNet(), await readRecipeTable<Label>('english-labels.tsv'));
  const models: SemCorModel[] = [];
  for (const word of [...semcor.keys()].sort()) {
    const [name, upos] = word.split(' ');
    const lines = semcor.get(word) ?? [];
    if (lines.length < MIN_LINES || served.has(name) || LEFT_OUT.has(name)) continue;
    const keys = bySense(lines)
      .filter(([key, own]) => names.has(key) && own.length >= LEARNABLE.lines)
      .filter(([, own]) => new Set(own.map(({ source }) => source)).size >= LEARNABLE.documents)
      .map(([key]) => key);
    const rare = lines.filter(({ sense }) => !keys.includes(sense)).length;
    if (keys.length < 2 || rare > MAX_RARE_SHARE * lines.length) continue;
    const senses: SenseEntry[] = keys.map((key) => names.name(name, key));
    const other = { id: `${name}_${OTHER}`, lemma: name, gloss: 'another, rarer sense' };
    const examples = lines.map((line) => ({ ...line, sense: (senses[keys.indexOf(line.sense)] ?? other).id }));
    if (rare > 0) senses.push(other);
    const ambiguity = { name, upos, senses };
    const trial = crossValidate(tools, ambiguity, examples);
    if (isWorthKeeping(trial)) models.push({ ...trainSenseModel(ambiguity, examples, SETTINGS, tools.vectors), trial });
  }
  return models;
}
