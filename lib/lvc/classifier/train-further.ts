import type { Sentence } from '../../document/sentence.ts';
import { buildIndex, indexEntries } from '../../learning/hash-index.ts';
import { Tallies } from '../tally.ts';
import { CandidateFinder } from './candidates.ts';
import { spellCompounds, trainCompounds } from './compounds.ts';
import { examplesOf, typesIn } from './examples.ts';
import { describeCorrection, Judge } from './judge.ts';
import type { ClassifierData, ClassifierResources } from './model.ts';
import { indexVerbs, verbsOf } from './verbs.ts';
import { Learner } from './weights.ts';

/** Learns corrections to the base's answers, mostly for the very types that the sentences hold. */
export function trainFurther(
  sentences: readonly Sentence[],
  resources: ClassifierResources,
  base: ClassifierData,
): ClassifierData {
  const { language, vectors } = resources;
  const verbs = verbsOf(base.verbs, sentences, language.lvc);
  const verbIndex = indexVerbs(verbs, language.lvc);
  const examples = examplesOf([{ sentences }], new CandidateFinder(verbs, verbIndex, language));
  const judge = new Judge(base, vectors);
  const learner = new Learner();
  const tallies = new Tallies();
  for (const example of examples) {
    const { tokens, candidate, lvc } = example;
    describeCorrection(candidate, learner);
    learner.endExample(lvc !== undefined, judge.logOdds(tokens, candidate));
    if (lvc) tallies.of(candidate.key).add(lvc);
  }
  const categories = new Map(indexEntries(base.categories));
  for (const [key, { causative }] of tallies) categories.set(key, Number(causative));
  const spelt = spellCompounds(typesIn(examples, verbs), language.lvc);
  return {
    ...base,
    verbs,
    verbIndex,
    weights: learner.learn(base.weights).weights,
    compounds: trainCompounds(spelt, sentences, language.lvc, base.compounds),
    categories: buildIndex(categories),
  };
}
