import { accuracyOf, confusionOf, mostFrequent, type Outcome } from '../../evaluation/senses.ts';
import { languageOf } from '../../languages/index.ts';
import { Decider } from '../../senses/decide.ts';
import type { SenseExample } from '../../senses/examples.ts';
import { decodeSenseModel, type SenseModel } from '../../senses/model.ts';
import { settingsFor } from '../../senses/settings.ts';
import { isExampleOf, trainSenseModel } from '../../senses/train.ts';
import type { Store } from '../../storage/store.ts';
import { bundledModel } from '../senses/build-model.ts';
import type { TrainingData } from '../senses/refresh-model.ts';
import { exampleOfLine } from '../senses/sense-examples.ts';
import { grammarOf } from '../shared-grammar.ts';
import { loadVectors } from '../vectors.ts';
import { readProbes } from './probes.ts';
import type { Answered, Predict, Trial } from './trial.ts';

const MIN_LINES = 20;

type Answer = string | undefined;

const rightSenses = ({ sense, alsoRight = [] }: SenseExample): string[] => [sense, ...alsoRight];

const outcomesOf = (answered: readonly Answered<SenseExample, Answer>[]): Outcome[] =>
  answered.map(({ example, answer }) => ({ right: rightSenses(example), predicted: answer }));

export async function senseTrial(store: Store, lang: string, data: TrainingData): Promise<Trial<SenseExample, Answer>> {
  const { entry, lemma, senses, method, extendsBundled } = data.definition;
  const language = languageOf(lang);
  const [grammar, vectors, bundled] = await Promise.all([
    grammarOf(lang, store),
    loadVectors(lang),
    bundledModel(lang, entry.name),
  ]);
  const base = extendsBundled ? bundled : undefined;
  const inherited = base?.senses ?? [];
  const own = senses.filter(({ id }) => !inherited.some((sense) => sense.id === id));
  const ambiguity = { name: lemma, upos: entry.upos[0], senses: [...inherited, ...own] };
  const decider = new Decider(vectors);
  const predictor =
    (model: SenseModel | undefined): Predict<SenseExample, Answer> =>
    (example) =>
      model && decider.decideExample(model, example)?.sense.id;

  return {
    metric: 'accuracy',
    baselineName: 'most-frequent-sense',
    exampleAt(position) {
      const example = exampleOfLine(data.lines[position], language, grammar);
      return example && isExampleOf(ambiguity, example) ? example : undefined;
    },
    sourceOf: ({ source }) => source,
    // On lines of one sense, nothing beats a model that knows no other.
    areEnough: (examples) => examples.length >= MIN_LINES && examples.some(({ sense }) => sense !== examples[0].sense),
    learn(training) {
      if (training.length === 0) return predictor(base);
      const used = new Set(training.map(({ sense }) => sense));
      const known = { ...ambiguity, senses: [...inherited, ...own.filter(({ id }) => used.has(id))] };
      return predictor(trainSenseModel(known, training, settingsFor(method), vectors, base).model);
    },
    learnBaseline(training) {
      const commonest = mostFrequent(training.map(({ sense }) => sense));
      return () => commonest;
    },
    open: (bytes) => (bytes ? predictor(decodeSenseModel(bytes)) : bundled && predictor(bundled)),
    async probes(candidate) {
      const ids = new Set(decodeSenseModel(candidate).senses.map(({ id }) => id));
      return (await readProbes(lang, 'probes')).flatMap(({ lemma: probed = '', sense = '', text }) => {
        if (!ids.has(sense) || ![lemma, ...entry.lexemes].includes(probed)) return [];
        const [left, keyword, right] = text.split(/[[\]]/);
        return exampleOfLine({ lemma, sense, left, keyword, right }, language, grammar) ?? [];
      });
    },
    isRight: ({ example, answer }) => answer !== undefined && rightSenses(example).includes(answer),
    score: (answered) => accuracyOf(outcomesOf(answered)),
    confusion: (answered) => confusionOf(outcomesOf(answered)),
  };
}
