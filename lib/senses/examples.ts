import type { Sentence } from '../document/sentence.ts';
import type { Token } from '../document/token.ts';
import { Context, type Place } from './context.ts';

/** A word in its tagged context, with the sense that it has there. */
export interface SenseExample {
  readonly context: Context;
  readonly place: Place;
  readonly sense: string;
  readonly alsoRight?: readonly string[];
  /** Examples of one source may overlap, so cross-validation keeps them together. */
  readonly source: string;
}

/** The example whose keyword covers this offset of the sentences' text, if a token does. */
export function exampleAt(
  sentences: readonly Sentence[],
  offset: number,
  sense: string,
  source: string,
): SenseExample | undefined {
  const context = new Context();
  let place: Place | undefined;
  for (const sentence of sentences) {
    const span = context.append(sentence);
    const at = sentence.tokens.findIndex(({ start, end }) => start <= offset && offset < end);
    if (at >= 0) place = { position: span.start + at, sentence: span, document: context.document };
  }
  return place && { context, place, sense, source };
}

export function keywordOf({ context, place }: SenseExample): Token {
  return context.tokenAt(place.position);
}
