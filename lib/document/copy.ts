import type { Sentence } from './sentence.ts';

/** The stages fill a sentence in place, so a caller's own sentence is analysed as a copy. */
export function copySentence(sentence: Sentence): Sentence {
  return { ...sentence, tokens: sentence.tokens.map((token) => ({ ...token })) };
}
