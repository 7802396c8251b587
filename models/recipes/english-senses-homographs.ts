import { join } from 'node:path';
import { readSenseLines } from '../../lib/formats/sense-lines.ts';
import { seededRandom, shuffle } from '../../lib/learning/random.ts';
import type { CataloguedModel } from '../../lib/senses/bundle.ts';
import { Decider } from '../../lib/senses/decide.ts';
import { keywordOf, type SenseExample } from '../../lib/senses/examples.ts';
import { type SenseSettings, settingsFor } from '../../lib/senses/settings.ts';
import { trainSenseModel } from '../../lib/senses/train.ts';
import { BY_TENSE, borrowTenses } from './english-senses-read.ts';
import { groupBy, readRecipeTable, type Tools } from './english-senses-tools.ts';

export type Reading = Readonly<Record<'spelling' | 'sense' | 'wordid' | 'pronunciation' | 'gloss', string>>;
export type Examples = ReadonlyMap<string, readonly SenseExample[]>;

/** So that a user's lines find the model, whichever of these they name. */
const UPOS = ['NOUN', 'VERB', 'ADJ'];
/** Spellings of which one reading is a name. */
const NAMES = new Set('august bologna celtic jesus job mobile nestle polish ravel reading rodeo'.split(' '));
const BORROWED_LINES = 80;
const BY_MEANING: SenseSettings = { ...settingsFor(), maxFeatures: 1000 };
/** The topic says nothing about a part of speech, and without it a decision is quicker. */
const BY_GRAMMAR: SenseSettings = {
  ...settingsFor(),
  features: {
    wideWindow: 0,
    nearWindow: 2,
    kinds: ['class', 'capital', 'category', 'adjacent', 'bigram'],
  },
  maxFeatures: 400,
};

const isVerb = ({ sense }: { sense: string }): boolean => sense.endsWith('_verb');
const endsInSuffix = (spelling: string): boolean => /[^s]s$/.test(spelling);

/** Whether the readings are just a verb and a noun or adjective, as with `record`. */
const differInGrammar = (readings: readonly Reading[]): boolean =>
  readings.some(isVerb) &&
  readings.every(({ sense }) => /_(verb|noun|adjective)$/.test(sense)) &&
  !readings[0].spelling.endsWith('ed');

export const readReadings = (): Promise<Reading[]> => readRecipeTable<Reading>('english-homographs.tsv');

/** A split's examples by spelling, labelled with our sense ids. */
export async function readHomographs(tools: Tools, split: 'train' | 'eval'): Promise<Examples> {
  const senseOf = new Map((await readReadings()).map(({ wordid, sense }) => [wordid, sense]));
  const path = join(tools.corpora, 'senses', 'en-homographs', `${split}.tsv.gz`);
  const lines = await readSenseLines(path, { from: 'homographs', warn: console.error });
  const relabelled = lines.map((line) => ({ ...line, sense: senseOf.get(line.sense ?? ''), source: undefined }));
  return new Map([...groupBy(relabelled, ({ lemma }) => lemma)].map(([name, own]) => [name, tools.examplesOf(own)]));
}

/** Many spellings have no line, or one, for their verb. What marks a verb is the same for all, so they share lines. */
function borrow(readings: readonly Reading[], all: ReadonlyMap<string, Reading[]>, training: Examples): SenseExample[] {
  const { spelling } = readings[0];
  const pool = [...all]
    .filter(([other, own]) => other !== spelling && differInGrammar(own))
    .filter(([other]) => endsInSuffix(other) === endsInSuffix(spelling))
    .flatMap(([other]) => training.get(other) ?? []);
  const shuffled = shuffle(pool, seededRandom(1));
  return readings.flatMap((reading) =>
    shuffled
      .filter((example) => isVerb(example) === isVerb(reading))
      .slice(0, BORROWED_LINES)
      .map((example) => ({ ...example, sense: reading.sense })),
  );
}

function planFor(
  readings: readonly Reading[],
  all: ReadonlyMap<string, Reading[]>,
  training: Examples,
): { settings: SenseSettings; borrowed: SenseExample[] } {
  if (readings[0].spelling === 'read')
    return { settings: BY_TENSE, borrowed: borrowTenses([...training.values()].flat()) };
  if (differInGrammar(readings)) return { settings: BY_GRAMMAR, borrowed: borrow(readings, all, training) };
  return { settings: BY_MEANING, borrowed: [] };
}

export async function trainHomographs(tools: Tools, training: Examples): Promise<CataloguedModel[]> {
  const all = groupBy(await readReadings(), ({ spelling }) => spelling);
  return [...all].map(([name, readings]) => {
    const written = tools.writtenFor(name);
    const { settings, borrowed } = planFor(readings, all, training);
    const examples = [...(training.get(name) ?? []), ...written, ...borrowed];
    const senses = readings.map(({ sense, gloss, pronunciation }) => ({
      id: sense,
      lemma: name,
      gloss: `${gloss} /${pronunciation}/`,
    }));
    const { entry, model } = trainSenseModel({ name, upos: 'NOUN', senses }, examples, settings, tools.vectors);
    // An inflected form is served only where the written examples show that it shares the ambiguity: `tears`.
    const spellings = [...new Set([name, ...written.map((example) => keywordOf(example).form.toLowerCase())])];
    return { entry: { ...entry, upos: NAMES.has(name) ? [...UPOS, 'PROPN'] : UPOS, spellings }, model };
  });
}

/** For each example, whether its model is right about it. */
export function judgeHomographs(tools: Tools, models: readonly CataloguedModel[], examples: Examples): boolean[] {
  const decider = new Decider(tools.vectors);
  return models.flatMap(({ model }) =>
    (examples.get(model.name) ?? []).map(
      (example) => decider.decideExample(model, example)?.sense.id === example.sense,
    ),
  );
}
