import { hashText } from './hash.ts';
import { NO_TAG, type Tag } from './tag.ts';

export interface SenseChoice {
  readonly id: string;
  readonly gloss: string;
  readonly probability: number;
}

export interface Evidence {
  /** The kind of feature, such as `wide` or `form`. */
  readonly kind: string;
  readonly value: string;
  readonly weight: number;
  /** Where the evidence stands in the text: `[start, end]` of each of its tokens. */
  readonly spans: readonly (readonly [number, number])[];
}

export interface Sense extends SenseChoice {
  /** The other senses, likeliest first. */
  readonly alternatives: readonly SenseChoice[];
  /** Empty unless asked for. */
  readonly evidence: readonly Evidence[];
}

/** A reader fills what its input holds; the stages keep that, and fill what is still undefined. */
export interface Token {
  readonly text: string;
  /** UTF-16 offsets into the text as given, or into the text that tokenised input spells. */
  readonly start: number;
  readonly end: number;
  spaceAfter: boolean;
  lemma: string | undefined;
  upos: string | undefined;
  /** '' means that the word has no features. */
  feats: string | undefined;
  /** A position in the sentence's tokens; null for the root. */
  head: number | null | undefined;
  deprel: string | undefined;
  /** The dictionary entry, where it differs from the lemma. */
  lexeme: string | undefined;
  sense: Sense | undefined;

  // The tagger sets the rest for the stages after it. None of it is written out.
  /** The text as it would be spelt cleanly: composed accents, no soft hyphens, no shouting. */
  form: string;
  /** Hash of `form` in lower case. */
  formHash: number;
  tag: Tag;
  /** Hash of `lexemeOf(token)` in lower case. */
  lexemeHash: number;
  /** The input supplied the lemma, so no stage may change it. */
  lemmaGiven: boolean;
}

/** The only way to make a token: one object shape keeps the hot loops fast. */
export function createToken(text: string, start: number, end: number, spaceAfter: boolean): Token {
  return {
    text,
    start,
    end,
    spaceAfter,
    lemma: undefined,
    upos: undefined,
    feats: undefined,
    head: undefined,
    deprel: undefined,
    lexeme: undefined,
    sense: undefined,
    form: text,
    formHash: 0,
    tag: NO_TAG,
    lexemeHash: 0,
    lemmaGiven: false,
  };
}

export function lexemeOf(token: Token): string {
  return token.lexeme ?? token.lemma ?? token.text;
}

export function hashLexeme(lexeme: string): number {
  return hashText(lexeme.toLowerCase());
}

export function setLexeme(token: Token, lexeme: string): void {
  token.lexeme = lexeme === token.lemma ? undefined : lexeme;
  token.lexemeHash = hashLexeme(lexeme);
}
