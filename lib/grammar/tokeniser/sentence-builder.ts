import { createSentence, MAX_SENTENCE_TOKENS, type Sentence } from '../../document/sentence.ts';
import { createToken, type Token } from '../../document/token.ts';
import { type Boundaries, isTelling, mayStop, trailsStop } from './boundaries.ts';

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
    if (this.stop !== NONE) this.settleStop(token.text);
    if (mayStop(token.text) && this.stop === NONE && this.boundaries?.isStop(this.tokens)) {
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

  private settleStop(text: string): void {
    const { tokens } = this;
    const isAdjacent = this.next === tokens.length - 1;
    if (isTelling(text) && !(isAdjacent && trailsStop(tokens))) {
      if (this.boundaries?.startsSentence(tokens, this.stop, this.next)) this.finish(this.next);
      this.stop = NONE;
    } else if (isAdjacent && mayStop(text) && !tokens[this.next - 1].spaceAfter) {
      this.stop = this.next++;
    } else if (isAdjacent && (trailsStop(tokens) || (mayStop(text) && text.length === 1 && text !== '…'))) {
      this.next++;
    }
  }

  private finish(length: number): void {
    const { tokens } = this;
    this.tokens = tokens.splice(length);
    this.stop = NONE;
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
