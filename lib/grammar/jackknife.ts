import { type Sentence, sentenceOfForms } from '../document/sentence.ts';
import type { Language } from '../languages/language.ts';
import { joinPreverbs } from './preverbs.ts';
import { Tagger, type TaggerData } from './tagger.ts';

const FOLDS = 4;
/** Runs of sentences share a fold, so that a document's own words are mostly unknown to its tagger. */
const MAX_RUN = 100;

/** A copy of the sentence with its own tree, and predicted tags. */
export function retag(sentence: Sentence, tagger: Tagger, language: Language): Sentence {
  const copy = sentenceOfForms(sentence.tokens.map(({ text }) => text));
  tagger.tag(copy);
  joinPreverbs(copy, language, (lemma) => tagger.isVerb(lemma));
  copy.tokens.forEach((token, i) => {
    token.head = sentence.tokens[i].head;
    token.deprel = sentence.tokens[i].deprel;
  });
  return copy;
}

/** Retags each sentence with a tagger that has not seen it, so that a parser learns from tags as flawed as it will meet. */
export function jackknife(
  sentences: readonly Sentence[],
  language: Language,
  train: (sentences: readonly Sentence[]) => TaggerData,
): Sentence[] {
  const run = Math.max(1, Math.min(MAX_RUN, Math.floor(sentences.length / (2 * FOLDS))));
  const foldOf = (at: number): number => Math.floor(at / run) % FOLDS;
  const retagged = [...sentences];
  for (let fold = 0; fold < Math.min(FOLDS, sentences.length); fold++) {
    const others = sentences.filter((_, at) => foldOf(at) !== fold || sentences.length === 1);
    const tagger = new Tagger(train(others), language.grammar);
    sentences.forEach((sentence, at) => {
      if (foldOf(at) === fold) retagged[at] = retag(sentence, tagger, language);
    });
  }
  return retagged;
}
