import type { Sentence } from '../document/sentence.ts';
import { segment } from '../grammar/tokeniser/segment.ts';
import type { Language } from '../languages/language.ts';

/** In percent. */
export interface SpanScore {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

export interface SegmentationScores {
  readonly tokens: SpanScore;
  readonly sentences: SpanScore;
}

/** The end of each span, by its start. */
type Spans = Map<number, number>;

function rawText(sentences: readonly Sentence[]): string {
  const parts: string[] = [];
  for (const { tokens, startsParagraph } of sentences) {
    if (startsParagraph) parts.push('\n\n');
    for (const { text, spaceAfter } of tokens) parts.push(spaceAfter ? `${text} ` : text);
  }
  return parts.join('');
}

/** Offsets count visible characters alone, so that both sides agree on them. */
function spansOf(sentences: readonly Sentence[]): { tokens: Spans; sentences: Spans } {
  const spans = { tokens: new Map<number, number>(), sentences: new Map<number, number>() };
  let offset = 0;
  for (const sentence of sentences) {
    const start = offset;
    for (const { text } of sentence.tokens) {
      const { length } = text.replace(/[\s\p{Cc}\p{Cf}]/gu, '');
      if (length > 0) spans.tokens.set(offset, offset + length);
      offset += length;
    }
    if (offset > start) spans.sentences.set(start, offset);
  }
  return spans;
}

function percent(part: number, whole: number): number {
  return whole === 0 ? 0 : (100 * part) / whole;
}

function scoreSpans(gold: Spans, found: Spans): SpanScore {
  let right = 0;
  for (const [start, end] of found) if (gold.get(start) === end) right++;
  return {
    precision: percent(right, found.size),
    recall: percent(right, gold.size),
    f1: percent(2 * right, gold.size + found.size),
  };
}

/** Splits the text that the gold sentences spell, and compares spans as the CoNLL 2018 shared task did. */
export function scoreSegmentation(gold: readonly Sentence[], language: Language): SegmentationScores {
  const expected = spansOf(gold);
  const found = spansOf(segment(rawText(gold), language));
  return {
    tokens: scoreSpans(expected.tokens, found.tokens),
    sentences: scoreSpans(expected.sentences, found.sentences),
  };
}
