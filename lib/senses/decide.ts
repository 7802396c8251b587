import type { Evidence, Sense, SenseChoice } from '../document/token.ts';
import { addDenseScores, bestClass, score } from '../learning/classifier.ts';
import { softmax } from '../learning/temperature.ts';
import type { WordVectors } from '../learning/word-vectors.ts';
import type { Context, Place } from './context.ts';
import { evidenceFor } from './evidence.ts';
import type { SenseExample } from './examples.ts';
import { Features } from './features.ts';
import type { SenseModel } from './model.ts';
import { VectorFeatures } from './vector-features.ts';

export interface Question extends Place {
  /** For a set, the members that the form may belong to. */
  readonly members: readonly string[] | undefined;
}

export interface Answer {
  readonly sense: Sense;
  readonly lemma: string;
}

const NO_EVIDENCE: readonly Evidence[] = [];

/** Predicts, and changes no token. */
export class Decider {
  private readonly features: Features = new Features();
  private readonly vectorFeatures: VectorFeatures;
  private scores: Float64Array = new Float64Array(16);

  constructor(vectors: WordVectors) {
    this.vectorFeatures = new VectorFeatures(vectors);
  }

  decideExample(
    model: SenseModel,
    { context, place }: SenseExample,
    withEvidence: boolean = false,
  ): Answer | undefined {
    return this.decide(model, context, { ...place, members: undefined }, withEvidence);
  }

  /** Undefined if the model has learnt no sense that the word may have. */
  decide(model: SenseModel, context: Context, question: Question, withEvidence: boolean): Answer | undefined {
    const { senses } = model;
    if (this.scores.length < senses.length) this.scores = new Float64Array(senses.length);
    const { features, vectorFeatures, scores } = this;
    features.extract(context, question, model.features);
    score(model.classifier, features.hashes, features.count, scores);
    vectorFeatures.count = 0;
    if (model.classifier.dense.length > 0) {
      vectorFeatures.extract(context, question, model.features.wideWindow);
      addDenseScores(model.classifier, vectorFeatures.values, scores);
    }
    const { members } = question;
    if (members) {
      for (let i = 0; i < senses.length; i++)
        if (!members.includes(senses[i].lemma.toLowerCase())) scores[i] = -Infinity;
    }
    const best = bestClass(scores, senses.length);
    if (scores[best] === -Infinity) return undefined;
    softmax(scores, senses.length, model.temperature);

    const alternatives: SenseChoice[] = [];
    let rival = best;
    for (let i = 0; i < senses.length; i++) {
      if (i === best || scores[i] === 0) continue;
      if (rival === best || scores[i] > scores[rival]) rival = i;
      const choice = { id: senses[i].id, gloss: senses[i].gloss, probability: scores[i] };
      let at = alternatives.length;
      for (; at > 0 && alternatives[at - 1].probability < scores[i]; at--) alternatives[at] = alternatives[at - 1];
      alternatives[at] = choice;
    }
    const evidence = withEvidence
      ? evidenceFor(model, context, question, { features, vectorFeatures, best, rival })
      : NO_EVIDENCE;
    const { id, gloss, lemma } = senses[best];
    return { sense: { id, gloss, probability: scores[best], alternatives, evidence }, lemma };
  }
}
