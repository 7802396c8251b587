import type { SenseConfusion } from '../../evaluation/senses.ts';
import { assignFolds } from '../../learning/cross-validation.ts';
import { seededRandom, shuffle } from '../../learning/random.ts';

const FOLDS = 5;
const SEED = 1;
/** With these two, checking a model stays well within a Lambda's time. */
const MAX_EXAMPLES = 2000;
const BUDGET_MS = 90_000;

export type Predict<Example, Answer> = (example: Example) => Answer;

export interface Answered<Example, Answer> {
  readonly example: Example;
  readonly answer: Answer;
}

/** How one kind of model is trained and scored, away from the store. */
export interface Trial<Example, Answer> {
  readonly metric: 'accuracy' | 'f1';
  readonly baselineName: 'most-frequent-sense' | 'dictionary';
  /** Analyses the annotation at this position. Undefined if it teaches nothing. */
  exampleAt(position: number): Example | undefined;
  sourceOf(example: Example): string;
  /** Whether cross-validation on these can tell a worse model from chance. */
  areEnough(examples: readonly Example[]): boolean;
  learn(training: readonly Example[]): Predict<Example, Answer>;
  learnBaseline(training: readonly Example[]): Predict<Example, Answer>;
  /** The model in this file, or without one the bundled model, if there is one. */
  open(bytes: Uint8Array | undefined): Predict<Example, Answer> | undefined;
  probes(candidate: Uint8Array): Promise<Example[]>;
  isRight(answered: Answered<Example, Answer>): boolean;
  /** In percent. */
  score(answered: readonly Answered<Example, Answer>[]): number;
  confusion(answered: readonly Answered<Example, Answer>[]): SenseConfusion[];
}

export interface Case<Example> {
  readonly example: Example;
  /** The live model has learnt from it. */
  readonly isOld: boolean;
  readonly fold: number;
}

export interface Fold<Example> {
  readonly training: readonly Case<Example>[];
  readonly test: readonly Case<Example>[];
}

export const examplesOf = <Example>(cases: readonly Case<Example>[]): Example[] => cases.map(({ example }) => example);

export const ask = <Example, Answer>(
  predict: Predict<Example, Answer>,
  examples: readonly Example[],
): Answered<Example, Answer>[] => examples.map((example) => ({ example, answer: predict(example) }));

/** A shuffled sample of the annotations. Old and new ones are each spread over the folds, a source in one fold. */
export function casesOf<Example>(trial: Trial<Example, unknown>, learnt: readonly boolean[]): Case<Example>[] {
  const sample = shuffle([...learnt.keys()], seededRandom(SEED)).slice(0, MAX_EXAMPLES);
  const cases = [true, false].flatMap((isOld) => {
    const examples = sample.filter((at) => learnt[at] === isOld).flatMap((at) => trial.exampleAt(at) ?? []);
    const sources = examples.map(trial.sourceOf);
    const folds = assignFolds(new Set(sources).size < FOLDS ? sources.map((_, at) => `${at}`) : sources, FOLDS, SEED);
    return examples.map((example, at) => ({ example, isOld, fold: folds[at] }));
  });
  return shuffle(cases, seededRandom(SEED));
}

/** Stops early, after at least one fold, when the caller has used up its time. */
export function* foldsInTime<Example>(cases: readonly Case<Example>[]): Generator<Fold<Example>> {
  const deadline = Date.now() + BUDGET_MS;
  for (let fold = 0; fold < FOLDS && Date.now() < deadline; fold++) {
    const test = cases.filter((one) => one.fold === fold);
    if (test.length > 0) yield { training: cases.filter((one) => one.fold !== fold), test };
  }
}
