import type { Sentence } from '../document/sentence.ts';
import { Pos } from '../document/tag.ts';
import { lexemeOf, type Token } from '../document/token.ts';

/** Positions in a Context, the end excluded. */
export interface Span {
  readonly start: number;
  end: number;
}

/** Where a word stands. Its document's end grows as sentences arrive. */
export interface Place {
  readonly position: number;
  readonly sentence: Span;
  readonly document: Span;
}

export const NOT_CONTENT: number = 0;
const CONTENT_POS = (1 << Pos.NOUN) | (1 << Pos.PROPN) | (1 << Pos.VERB) | (1 << Pos.ADJ);

/**
 * The recent tokens of a stream, numbered from its start. Lexemes are copied as they arrive, so that features see
 * what the tagger said, whichever words have been corrected since.
 */
export class Context {
  /** The position of the first token that is still held. */
  first: number = 0;
  readonly tokens: Token[] = [];
  readonly lexemes: string[] = [];
  /** The lexeme's hash for a content word, else NOT_CONTENT. */
  readonly contentHashes: number[] = [];
  /** The document that the latest sentence belongs to. */
  document: Span = { start: 0, end: 0 };

  get end(): number {
    return this.first + this.tokens.length;
  }

  append({ tokens, startsDocument }: Sentence): Span {
    const start = this.end;
    if (startsDocument) this.document = { start, end: start };
    for (const token of tokens) {
      this.tokens.push(token);
      this.lexemes.push(lexemeOf(token));
      this.contentHashes.push((CONTENT_POS >> token.tag.pos) & 1 ? token.lexemeHash : NOT_CONTENT);
    }
    this.document.end = this.end;
    return { start, end: this.end };
  }

  tokenAt(position: number): Token {
    return this.tokens[position - this.first];
  }

  forgetBefore(position: number): void {
    const count = Math.max(0, position - this.first);
    for (const column of [this.tokens, this.lexemes, this.contentHashes]) column.splice(0, count);
    this.first += count;
  }
}
