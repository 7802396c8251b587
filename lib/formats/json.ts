import type { Lvc, LvcCategory, Sentence } from '../document/sentence.ts';
import type { Sense, Token } from '../document/token.ts';
import { CodePointIndex } from './code-points.ts';

export type { LvcCategory } from '../document/sentence.ts';
export type { Evidence, Sense, SenseChoice } from '../document/token.ts';

export interface TaggedToken {
  readonly text: string;
  /** `text.slice(start, end)` of the input is the token, unless code point offsets were asked for. */
  readonly start: number;
  readonly end: number;
  readonly lemma: string;
  /** A Universal Dependencies part of speech. */
  readonly upos: string;
  /** Universal Dependencies features, or '' for none. */
  readonly feats: string;
  /** A position in the sentence's tokens; null for the root. Absent if the sentence has no tree. */
  readonly head?: number | null;
  readonly deprel?: string;
  /** The dictionary entry, where it differs from the lemma. */
  readonly lexeme?: string;
  /** Absent for a word that has no model. */
  readonly sense?: Sense;
}

export interface TaggedLvc {
  /** Positions in the sentence's tokens, ascending. */
  readonly tokens: readonly number[];
  /** The dictionary form, such as `döntést hoz`. */
  readonly lemma: string;
  readonly category: LvcCategory;
  /** 1 for an LVC that the input supplied. */
  readonly probability: number;
}

export interface TaggedSentence {
  readonly start: number;
  readonly end: number;
  readonly tokens: readonly TaggedToken[];
  readonly lvcs: readonly TaggedLvc[];
}

export interface TaggedText {
  readonly lang: string;
  /** The version of each model used. */
  readonly models: Readonly<Record<string, string>>;
  readonly sentences: readonly TaggedSentence[];
}

function toTaggedToken(token: Token): TaggedToken {
  const { text, start, end, lemma = text, upos = 'X', feats = '' } = token;
  const tagged: { -readonly [Key in keyof TaggedToken]: TaggedToken[Key] } = { text, start, end, lemma, upos, feats };
  if (token.head !== undefined) tagged.head = token.head;
  if (token.deprel !== undefined) tagged.deprel = token.deprel;
  if (token.lexeme !== undefined) tagged.lexeme = token.lexeme;
  if (token.sense !== undefined) tagged.sense = token.sense;
  return tagged;
}

export function toTaggedLvc(lvc: Lvc, tokens: readonly Token[]): TaggedLvc {
  return {
    tokens: lvc.tokens,
    lemma: lvc.lemma ?? lvc.tokens.map((position) => tokens[position].lemma ?? tokens[position].text).join(' '),
    category: lvc.category,
    probability: lvc.probability ?? 1,
  };
}

export function toTaggedSentence({ tokens, lvcs = [] }: Sentence): TaggedSentence {
  return {
    start: tokens[0].start,
    end: tokens[tokens.length - 1].end,
    tokens: tokens.map(toTaggedToken),
    lvcs: lvcs.map((lvc) => toTaggedLvc(lvc, tokens)),
  };
}

export function toTaggedText(lang: string, models: TaggedText['models'], sentences: readonly Sentence[]): TaggedText {
  return { lang, models: { ...models }, sentences: sentences.map(toTaggedSentence) };
}

function senseInCodePoints(sense: Sense, index: CodePointIndex): Sense {
  const evidence = sense.evidence.map((item) => ({
    ...item,
    spans: item.spans.map(([start, end]) => [index.convert(start), index.convert(end)] as const),
  }));
  return { ...sense, evidence };
}

export function sentenceInCodePoints(sentence: TaggedSentence, index: CodePointIndex): TaggedSentence {
  const tokens = sentence.tokens.map((token) => ({
    ...token,
    start: index.convert(token.start),
    end: index.convert(token.end),
    ...(token.sense && { sense: senseInCodePoints(token.sense, index) }),
  }));
  return { ...sentence, start: index.convert(sentence.start), end: index.convert(sentence.end), tokens };
}

/** The same result with offsets that count code points, as Python's strings do. */
export function withCodePointOffsets(result: TaggedText, text: string): TaggedText {
  const index = new CodePointIndex();
  index.add(text, 0);
  return { ...result, sentences: result.sentences.map((sentence) => sentenceInCodePoints(sentence, index)) };
}
