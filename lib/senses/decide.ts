import type { Evidence, Sense, SenseChoice } from '../document/token.ts';
import { bestClass, score, support } from '../learning/classifier.ts';
import { softmax } from '../learning/temperature.ts';
import type { Context, Place } from './context.ts';
import { describeFeature } from './feature-names.ts';
import { Features } from './features.ts';
import type { SenseModel } from './model.ts';

export interface Question extends Place {
  /** For a set, the members that the form may belong to. */
  readonly members: readonly string[] | undefined;
}

export interface Answer {
  readonly sense: Sense;
  readonly lemma: string;
}

const MAX_EVIDENCE = 5;
const NO_EVIDENCE: readonly Evidence[] = [];

/** Predicts, and changes no token. */
export class Decider {
  private readonly features: Features = new Features();
  private scores: Float64Array = new Float64Array(16);

  /** Undefined if the model has learnt no sense that the word may have. */
  decide(model: SenseModel, context: Context, question: Question, withEvidence: boolean): Answer | undefined {
    const { senses } = model;
    if (this.scores.length < senses.length) this.scores = new Float64Array(senses.length);
    const { features, scores } = this;
    features.extract(context, question, model.features);
    score(model.classifier, features.hashes, features.count, scores);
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
    const evidence = withEvidence ? this.evidence(model, context, question, best, rival) : NO_EVIDENCE;
    const { id, gloss, lemma } = senses[best];
    return { sense: { id, gloss, probability: scores[best], alternatives, evidence }, lemma };
  }

  /** The features that speak most for the chosen sense against the runner-up. */
  private evidence(
    { classifier }: SenseModel,
    context: Context,
    place: Place,
    best: number,
    rival: number,
  ): Evidence[] {
    const { features } = this;
    return Array.from(features.hashes.subarray(0, features.count), (hash, feature) => ({
      feature,
      weight: support(classifier, hash, best, rival),
    }))
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MAX_EVIDENCE)
      .map(({ feature, weight }) => {
        const { kind, value, spans } = describeFeature(context, place, features, feature);
        return { kind, value, weight, spans };
      });
  }
}
