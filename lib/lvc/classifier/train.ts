import { mix } from '../../document/hash.ts';
import type { Sentence } from '../../document/sentence.ts';
import { buildIndex, indexEntries } from '../../learning/hash-index.ts';
import type { WordVectors } from '../../learning/word-vectors.ts';
import { CandidateFinder } from './candidates.ts';
import { spellCompounds, trainCompounds } from './compounds.ts';
import { describeContext } from './context-features.ts';
import { type Example, examplesOf, FOLDS, type LvcCorpus, typesIn } from './examples.ts';
import { gatherExperience } from './experience.ts';
import {
  isLvc,
  keyOfType,
  type LabelledType,
  type LvcKnowledge,
  NO_KNOWLEDGE,
  TypeFact,
  unpackTypes,
  withoutFact,
} from './knowledge.ts';
import type { ClassifierData, ClassifierResources } from './model.ts';
import { trainFurther } from './train-further.ts';
import { PRIOR, TypeFeatures } from './type-features.ts';
import { indexVerbs, verbsOf } from './verbs.ts';
import { Learner } from './weights.ts';

const MIN_THRESHOLD = 0.25;

/** The lists were drawn up with the training text in view. Each fold forgets some, as new text has types that they lack. */
const FORGOTTEN_SHARE = 0.15;

const isForgotten = (key: number, fold: number): boolean => mix(key, fold) >>> 0 < FORGOTTEN_SHARE * 2 ** 32;

function describerOf(
  examples: readonly Example[],
  listed: readonly LabelledType[],
  knowledge: LvcKnowledge,
  vectors: WordVectors,
  fold: number,
): TypeFeatures {
  const facts = Array.from(
    indexEntries(knowledge.typeFacts),
    ([key, all]) => [key, isForgotten(key, fold) ? withoutFact(all, TypeFact.LABEL) : all] as const,
  );
  const experience = gatherExperience(
    examples,
    listed.filter((type) => !isForgotten(keyOfType(type), fold)),
  );
  return new TypeFeatures(experience, { ...knowledge, typeFacts: buildIndex(new Map(facts)) }, vectors);
}

/** F1 is greatest when what is marked has a probability of at least half that F1, which the probabilities foretell. */
function thresholdOf(probabilities: readonly number[]): number {
  const total = probabilities.reduce((sum, probability) => sum + probability, 0);
  const squares = probabilities.reduce((sum, probability) => sum + probability ** 2, 0);
  return Math.max(MIN_THRESHOLD, squares / (2 * total || 1));
}

/** Learns from nothing but the corpora and the resources. */
export function trainOnCorpora(corpora: readonly LvcCorpus[], resources: ClassifierResources): ClassifierData {
  const { language, lists, vectors, knowledge = NO_KNOWLEDGE } = resources;
  const rules = language.lvc;
  const sentences = corpora.flatMap((corpus) => corpus.sentences);
  const listed = unpackTypes(knowledge.types);
  const listedVerbs = verbsOf([...listed.filter(isLvc).map(({ verb }) => verb), ...lists['light-verbs']], [], rules);
  const verbs = verbsOf(listedVerbs, sentences, rules);
  const verbIndex = indexVerbs(verbs, rules);
  const examples = examplesOf(corpora, new CandidateFinder(verbs, verbIndex, language));

  // An example is described by the other folds alone, as a new sentence will be, or counts would be trusted too much.
  const learner = new Learner();
  for (let fold = 0; fold < FOLDS; fold++) {
    const others = examples.filter((example) => example.fold !== fold);
    const features = describerOf(others, listed, knowledge, vectors, fold);
    const knownVerbs = new Set([...listedVerbs, ...typesIn(others, verbs).map(({ verb }) => verb)]);
    for (const { tokens, candidate, lvc, domain } of examples.filter((example) => example.fold === fold)) {
      if (!knownVerbs.has(verbs[candidate.verbId])) continue;
      learner.domain = domain;
      const isKnown = features.describe(candidate, tokens[candidate.noun], learner);
      describeContext(tokens, candidate, isKnown, learner);
      learner.endExample(lvc !== undefined, PRIOR.values[Number(isKnown)]);
    }
  }

  const { weights, probabilities } = learner.learn(PRIOR);
  const attested = new Set(knowledge.compounds);
  const spelt = new Map([
    ...[...spellCompounds(listed.filter(isLvc), rules)].filter(([hash]) => attested.has(hash)),
    ...spellCompounds(typesIn(examples, verbs), rules),
  ]);
  return {
    verbs,
    verbIndex,
    knowledge,
    experience: gatherExperience(examples, listed),
    weights,
    threshold: thresholdOf(probabilities),
    compounds: trainCompounds(spelt, sentences, rules),
    categories: buildIndex(new Map()),
  };
}

/** Learns from the sentences that are annotated. With `base`, it adds to what that knows. */
export function trainClassifier(
  sentences: readonly Sentence[],
  resources: ClassifierResources,
  base?: ClassifierData,
): ClassifierData {
  const annotated = sentences.filter(({ lvcs }) => lvcs);
  return base ? trainFurther(annotated, resources, base) : trainOnCorpora([{ sentences: annotated }], resources);
}
