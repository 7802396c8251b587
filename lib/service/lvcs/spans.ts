import { InputError, LimitError } from '../../document/errors.ts';
import {
  createSentence,
  type Lvc,
  type LvcCategory,
  MAX_SENTENCE_TOKENS,
  type Sentence,
} from '../../document/sentence.ts';
import { segment } from '../../grammar/tokeniser/segment.ts';
import { languageOf } from '../../languages/index.ts';
import type { StoredSentence, StoredToken } from '../models/stored-sentence.ts';

type Span = [start: number, end: number];

export interface MarkedLvc {
  /** Where its words stand in the sentence's text, in UTF-16 units. */
  readonly spans: Span[];
  readonly category: LvcCategory;
}

/** A sentence's raw text with all its LVCs. */
export interface MarkedSentence {
  readonly text: string;
  readonly lvcs: MarkedLvc[];
}

function positionsOf([start, end]: Span, tokens: readonly StoredToken[], location: string): number[] {
  const first = tokens.findIndex((token) => token.start === start);
  const last = tokens.findIndex((token) => token.end === end);
  if (first >= 0 && last >= first) return Array.from({ length: last - first + 1 }, (_, at) => first + at);
  throw new InputError(
    `${location}: [${start}, ${end}] does not start and end with a word. Count UTF-16 units from the start of this sentence's text.`,
  );
}

/** In the order of the text, each once. */
export function lvcsOfSpans(marked: readonly MarkedLvc[], tokens: readonly StoredToken[], location: string): Lvc[] {
  const lvcs = marked.map(({ spans, category }): Lvc => {
    const positions = new Set(spans.flatMap((span) => positionsOf(span, tokens, location)));
    return { tokens: [...positions].sort((a, b) => a - b), category };
  });
  return [...new Map(lvcs.map((lvc) => [lvc.tokens.join(), lvc])).values()].sort((a, b) => a.tokens[0] - b.tokens[0]);
}

/** The caller says that it is one sentence, so it is not split. */
export function sentenceOfMarked(lang: string, { text, lvcs }: MarkedSentence, location: string): Sentence {
  const tokens = segment(text, languageOf(lang)).flatMap((sentence) => sentence.tokens);
  if (tokens.length === 0) throw new InputError(`${location}: the text has no word. Give the sentence.`);
  if (tokens.length > MAX_SENTENCE_TOKENS) {
    throw new LimitError(`${location}: the text has over ${MAX_SENTENCE_TOKENS} tokens. Give one sentence in each.`);
  }
  return { ...createSentence(tokens), lvcs: lvcsOfSpans(lvcs, tokens, location) };
}

export function markedOfStored({ text, tokens, lvcs = [] }: StoredSentence): MarkedSentence {
  const spanOf = (at: number): Span => [tokens[at].start, tokens[at].end];
  return { text: text.trimEnd(), lvcs: lvcs.map((lvc) => ({ spans: lvc.tokens.map(spanOf), category: lvc.category })) };
}
