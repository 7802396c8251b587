import { assignFolds } from '../learning/cross-validation.ts';
import type { WordVectors } from '../learning/word-vectors.ts';
import { Decider } from '../senses/decide.ts';
import type { SenseExample } from '../senses/examples.ts';
import type { SenseSettings } from '../senses/settings.ts';
import { trainSenseModel } from '../senses/train.ts';
import { mostFrequent, type Outcome } from './senses.ts';

/** The kind of a decision that no feature spoke for. */
const PRIOR = 'prior';

export interface Split {
  readonly training: readonly SenseExample[];
  readonly test: readonly SenseExample[];
}

function rightSenses({ sense, alsoRight = [] }: SenseExample): string[] {
  return [sense, ...alsoRight];
}

/** Each example is tested once, and those of one source together. */
export function foldsOf(examples: readonly SenseExample[], folds: number, seed: number): Split[] {
  const foldOf = assignFolds(
    examples.map(({ source }) => source),
    Math.min(folds, examples.length),
    seed,
  );
  return [...new Set(foldOf)].map((fold) => ({
    training: examples.filter((_, at) => foldOf[at] !== fold),
    test: examples.filter((_, at) => foldOf[at] === fold),
  }));
}

export function guessMostFrequent({ training, test }: Split): Outcome[] {
  const predicted = mostFrequent(training.map(({ sense }) => sense));
  return test.map((example) => ({ right: rightSenses(example), predicted }));
}

/** Trains a model that knows only the training lines' senses, and asks it about the test lines. */
export function tryMethod(
  name: string,
  { training, test }: Split,
  settings: SenseSettings,
  vectors: WordVectors,
): Outcome[] {
  if (training.length === 0) return test.map((example) => ({ right: rightSenses(example) }));
  const senses = [...new Set(training.flatMap(rightSenses))].map((id) => ({ id, lemma: name, gloss: '' }));
  const { model } = trainSenseModel({ name, upos: 'X', senses }, training, settings, vectors);
  const decider = new Decider(vectors);
  return test.map((example) => {
    const sense = decider.decideExample(model, example, true)?.sense;
    const kind = sense && (sense.evidence[0]?.kind ?? PRIOR);
    return { right: rightSenses(example), predicted: sense?.id, probability: sense?.probability, kind };
  });
}
