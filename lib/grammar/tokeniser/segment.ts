import { InputError } from '../../document/errors.ts';
import type { Sentence } from '../../document/sentence.ts';
import { createToken } from '../../document/token.ts';
import type { Language } from '../../languages/language.ts';
import { Boundaries } from './boundaries.ts';
import { Char, classAt, classOf } from './characters.ts';
import { MAX_TOKEN_LENGTH, Scanner } from './scanner.ts';
import { SentenceBuilder } from './sentence-builder.ts';

export const LINE_MODES = ['paragraph', 'sentence', 'document'] as const;
/** What a line break is: a space within a paragraph, the only end of a sentence, or the end of a document. */
export type LineMode = (typeof LINE_MODES)[number];

const CARRIAGE_RETURN = 0x0d;
const LINE_FEED = 0x0a;

interface CompiledRules {
  readonly scanner: Scanner;
  readonly boundaries: Boundaries;
}

const compiled: WeakMap<Language, CompiledRules> = new WeakMap();

function compiledRules(language: Language): CompiledRules {
  let rules = compiled.get(language);
  if (!rules) {
    const scanner = new Scanner(language.tokenising);
    rules = { scanner, boundaries: new Boundaries(language.tokenising, scanner.abbreviations) };
    compiled.set(language, rules);
  }
  return rules;
}

/** Tokens that start before this offset are the same whatever text comes next. */
function settledLength(text: string): number {
  const floor = Math.max(0, text.length - MAX_TOKEN_LENGTH);
  let length = text.length;
  while (length > floor && classAt(text, length - 1) < Char.SPACE) length--;
  return length;
}

/** Splits one text that arrives in chunks. The result does not depend on where the chunks are cut. */
export class Segmenter {
  private readonly scanner: Scanner;
  private readonly sentences: SentenceBuilder;
  private readonly lines: LineMode;
  /** The text not yet scanned, and its offset in the input. */
  private rest: string = '';
  private offset: number = 0;
  private isLineBlank: boolean = true;
  private afterCarriageReturn: number = -1;

  constructor(language: Language, lines: LineMode = 'paragraph') {
    if (!LINE_MODES.includes(lines)) {
      throw new InputError(`Unknown value "${lines}" for lines. Use one of: ${LINE_MODES.join(', ')}.`);
    }
    const { scanner, boundaries } = compiledRules(language);
    this.scanner = scanner;
    this.sentences = new SentenceBuilder(lines === 'sentence' ? undefined : boundaries, language.tokenising.yieldsDot);
    this.lines = lines;
  }

  /** Returns the sentences that the chunk completes. */
  push(chunk: string): Sentence[] {
    // Unlike `+`, joining gives a flat string, which is quicker to read.
    const text = this.rest === '' ? chunk : [this.rest, chunk].join('');
    this.scan(text, settledLength(text));
    return this.sentences.take();
  }

  /** Returns the remaining sentences. The end of the input counts as a space. */
  end(): Sentence[] {
    this.scan(this.rest, this.rest.length);
    this.sentences.addSpace();
    this.sentences.endDocument();
    return this.sentences.take();
  }

  private scan(text: string, limit: number): void {
    const { scanner, sentences, offset } = this;
    let index = 0;
    while (index < limit) {
      const code = text.charCodeAt(index);
      const kind = classOf(code);
      if (kind < Char.INVISIBLE) {
        const end = scanner.tokenEnd(text, index);
        sentences.add(createToken(text.slice(index, end), offset + index, offset + end, false));
        this.isLineBlank = false;
        index = end;
        continue;
      }
      if (kind >= Char.SPACE) sentences.addSpace();
      if (kind > Char.SPACE) this.breakLine(code, offset + index);
      index++;
    }
    this.rest = text.slice(index);
    this.offset += index;
  }

  private breakLine(code: number, offset: number): void {
    if (code === LINE_FEED && offset === this.afterCarriageReturn) return;
    if (code === CARRIAGE_RETURN) this.afterCarriageReturn = offset + 1;
    if (this.lines === 'document') this.sentences.endDocument();
    else if (this.isLineBlank || classOf(code) === Char.PARAGRAPH_BREAK) this.sentences.endParagraph();
    else if (this.lines === 'sentence') this.sentences.endSentence();
    this.isLineBlank = true;
  }
}

export function segment(text: string, language: Language, lines: LineMode = 'paragraph'): Sentence[] {
  const segmenter = new Segmenter(language, lines);
  return segmenter.push(text).concat(segmenter.end());
}
