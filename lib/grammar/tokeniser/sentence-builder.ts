import { createSentence, MAX_SENTENCE_TOKENS, type Sentence } from '../../document/sentence.ts';
import { createToken, type Token } from '../../document/token.ts';
import type { Boundaries } from './boundaries.ts';
import { closesQuotation, isTelling, mayStop, STOP, trailsStop } from './punctuation.ts';

const NONE = -1;

/** Gathers tokens into sentences. It remembers no token of a finished sentence. */
export class SentenceBuilder {
  private readonly boundaries: Boundaries | undefined;
  private readonly yieldsDot: RegExp;
  private finished: Sentence[] = [];
  private tokens: Token[] = [];
  /** The token that may end the sentence, and the one that would then start the next. */
  private stop: number = NONE;
  private next: number = NONE;
  /** Marks that come before the first word end nothing. */
  private hasWord: boolean = false;
  private startsDocument: boolean = true;
  private startsParagraph: boolean = true;

  /** Without `boundaries`, punctuation ends no sentence. */
  constructor(boundaries: Boundaries | undefined, yieldsDot: RegExp) {
    this.boundaries = boundaries;
    this.yieldsDot = yieldsDot;
  }

  add(token: Token): void {
    if (this.tokens.length === MAX_SENTENCE_TOKENS) this.finish(this.stop === NONE ? this.tokens.length : this.next);
    this.tokens.push(token);
    const { boundaries } = this;
    if (!boundaries) return;
    if (this.stop !== NONE) this.settleStop(boundaries, token.text);
    if (!this.hasWord) this.hasWord = isTelling(token.text);
    else if (this.stop === NONE && mayStop(token.text) && boundaries.isStop(this.tokens)) {
      this.next = this.tokens.length;
      this.stop = this.next - 1;
    }
  }

  addSpace(): void {
    if (this.tokens.length > 0) this.tokens[this.tokens.length - 1].spaceAfter = true;
  }

  endSentence(): void {
    if (this.tokens.length > 0) this.finish(this.tokens.length);
  }

  endParagraph(): void {
    this.endSentence();
    this.startsParagraph = true;
  }

  endDocument(): void {
    this.endParagraph();
    this.startsDocument = true;
  }

  take(): Sentence[] {
    const { finished } = this;
    this.finished = [];
    return finished;
  }

  private settleStop(boundaries: Boundaries, text: string): void {
    const { tokens } = this;
    if (this.next === tokens.length - 2 && closesQuotation(tokens, this.next)) this.next++;
    if (this.next === tokens.length - 1) {
      if (STOP.test(text) && (text === '.' || !tokens[this.next - 1].spaceAfter)) {
        this.stop = this.next++;
        return;
      }
      if (trailsStop(tokens)) {
        this.next++;
        return;
      }
    }
    if (!isTelling(text)) return;
    if (this.stop === tokens.length - 2 && boundaries.revealsAbbreviation(tokens)) this.attachDot(this.stop);
    else if (boundaries.startsSentence(tokens, this.stop, this.next)) this.finish(this.next);
    this.stop = NONE;
  }

  private attachDot(index: number): void {
    const { text, start } = this.tokens[index - 1];
    const { end, spaceAfter } = this.tokens[index];
    this.tokens.splice(index - 1, 2, createToken(`${text}.`, start, end, spaceAfter));
  }

  private finish(length: number): void {
    const { tokens } = this;
    this.tokens = tokens.splice(length);
    this.stop = NONE;
    this.hasWord = false;
    if (length > 1 && length < MAX_SENTENCE_TOKENS) this.detachLastDot(tokens);
    const sentence = createSentence(tokens, this.startsDocument);
    sentence.startsParagraph = this.startsParagraph;
    this.finished.push(sentence);
    this.startsDocument = false;
    this.startsParagraph = false;
  }

  private detachLastDot(tokens: Token[]): void {
    const { text, start, end, spaceAfter } = tokens[tokens.length - 1];
    if (text.length === 1 || text.endsWith('..') || !this.yieldsDot.test(text)) return;
    tokens[tokens.length - 1] = createToken(text.slice(0, -1), start, end - 1, false);
    tokens.push(createToken('.', end - 1, end, spaceAfter));
  }
}
