import { LimitError } from '../../document/errors.ts';
import { anyLanguage } from '../../languages/index.ts';
import type { Language } from '../../languages/language.ts';
import { MAX_WINDOW } from '../../senses/features.ts';
import type { Cut, Cutter } from './cutter.ts';
import { asInput, inPieces, readExcerpt } from './excerpt.ts';
import { createLineCutter } from './line-cutter.ts';
import { offsetAfter } from './offsets.ts';
import { type Cursor, type Excerpt, type PlanOptions, SHARD_FORMAT, type Shard } from './shard.ts';
import { createTextCutter } from './text-cutter.ts';

const SHARD_TOKENS = 20_000;
/** A shard of very long words or comments closes early: at so many characters for each token asked for, or in all. */
const LENGTH_A_TOKEN = 100;
const MAX_SHARD_LENGTH = 16_000_000;
const MAX_HELD_LENGTH = 32_000_000;

class Planner {
  private readonly options: PlanOptions;
  private readonly language: Language;
  private readonly cutter: Cutter;
  private cursor: Cursor;
  /** The text from the cursor on, and its sentences. */
  private text: string = '';
  private cuts: Cut[] = [];
  /** How far the shard's own sentences have been counted. */
  private ownEnd: number;
  private ownTokens: number = 0;

  constructor(options: PlanOptions) {
    const { from, lines, follows } = options;
    const origin = { index: 0, position: 0, bytes: 0, line: 1, offset: 0, context: 0 };
    this.options = options;
    this.language = anyLanguage(options.lang);
    this.cursor = options.cursor ?? { format: SHARD_FORMAT, ...origin, sentencesBefore: follows?.sentences ?? 0 };
    this.ownEnd = this.cursor.context;
    this.cutter =
      from === 'text'
        ? createTextCutter(this.language, lines, this.cursor.position)
        : createLineCutter(from, this.cursor);
  }

  async *push(chunk: string): AsyncGenerator<Shard> {
    this.text += chunk;
    for (const cut of this.cutter.push(chunk)) this.cuts.push(cut);
    for (let end = this.contextEnd(); end > 0; end = this.contextEnd()) yield await this.takeShard(end);
    if (this.text.length > MAX_HELD_LENGTH) await this.refuse();
  }

  /** A short shard of the sentences whose context has come. */
  async *flush(): AsyncGenerator<Shard> {
    const end = this.cuts.length - 1;
    let ownEnd = end;
    for (let tokens = 0; ownEnd > 0 && tokens <= MAX_WINDOW; ) tokens += this.cuts[--ownEnd].tokens;
    if (ownEnd <= this.cursor.context) return;
    this.ownEnd = ownEnd;
    yield await this.takeShard(end);
  }

  async end(): Promise<Shard> {
    const { cursor, options, text } = this;
    const cuts = this.cuts.concat(this.cutter.end());
    const cut = cuts.at(-1) ?? { ...cursor, start: cursor.position };
    const last = this.excerpt(cut, text.slice(cut.start - cursor.position));
    const shard = this.shard(text, cuts.length - cursor.context, 0);
    if (cuts.length > 0)
      return { ...shard, ending: { sentences: cursor.sentencesBefore + cuts.length, last: asInput(last) } };
    // A reader may make an empty sentence to hold the lines of an input that has no words.
    let own = 0;
    for await (const batch of readExcerpt(last, this.language)) own += batch.length;
    return { ...shard, own, ending: { sentences: 0, ...options.follows, ...(own > 0 && { wordless: last }) } };
  }

  /** Where the context after a full shard ends, or 0 if more text is needed. One more sentence shows it is whole. */
  private contextEnd(): number {
    const { cuts, cursor } = this;
    const { shardTokens = SHARD_TOKENS } = this.options;
    const length = Math.min(MAX_SHARD_LENGTH, LENGTH_A_TOKEN * shardTokens);
    const isFull = (): boolean =>
      this.ownEnd > cursor.context &&
      (this.ownTokens >= shardTokens || cuts[this.ownEnd - 1].end - cursor.position >= length);
    while (this.ownEnd < cuts.length && !isFull()) this.ownTokens += cuts[this.ownEnd++].tokens;
    let end = this.ownEnd;
    for (let tokens = 0; end < cuts.length && tokens <= MAX_WINDOW; ) tokens += cuts[end++].tokens;
    return end < cuts.length ? end : 0;
  }

  private async takeShard(end: number): Promise<Shard> {
    const { cuts, cursor, ownEnd, text } = this;
    const shard = this.shard(text.slice(0, cuts[end].end - cursor.position), ownEnd - cursor.context, end - ownEnd);
    let first = ownEnd;
    for (let tokens = 0; first > 0 && tokens <= MAX_WINDOW; ) tokens += cuts[--first].tokens;
    const { start, line, header } = cuts[first];
    const passed = text.slice(0, start - cursor.position);
    this.cursor = {
      format: SHARD_FORMAT,
      index: cursor.index + 1,
      position: start,
      bytes: cursor.bytes + Buffer.byteLength(passed),
      line: line ?? cursor.line + (passed.match(/\n/g)?.length ?? 0),
      header,
      offset: await offsetAfter(shard, passed, first, this.language),
      sentencesBefore: cursor.sentencesBefore + first,
      context: ownEnd - first,
    };
    this.text = text.slice(passed.length);
    this.cuts = cuts.slice(first);
    this.ownEnd = this.cursor.context;
    this.ownTokens = 0;
    return { ...shard, next: this.cursor };
  }

  private excerpt({ header, line = 1 }: Cut | Cursor, text: string): Excerpt {
    const { file, from, lines, columns } = this.options;
    return { file, from, lines, columns, header, line, text };
  }

  private shard(text: string, own: number, after: number): Shard {
    const { to, codePoints = false } = this.options;
    const follows = this.cursor.position === 0 ? this.options.follows : undefined;
    const { format, index, offset, sentencesBefore, context: before } = this.cursor;
    const place = { format, index, offset, sentencesBefore, before, own, after, follows };
    return { ...this.excerpt(this.cursor, text), ...place, to, codePoints: codePoints && to === 'json' };
  }

  /** The reader most likely knows what is wrong with such a text, so it speaks first. */
  private async refuse(): Promise<never> {
    for await (const _ of readExcerpt(this.excerpt(this.cursor, this.text), this.language));
    throw new LimitError(
      `${this.options.file}: a stretch of ${MAX_HELD_LENGTH} characters has almost no words. ` +
        'Check that the file is text, and take out any padding.',
    );
  }
}

/** Stands among the chunks where the input has fallen silent, so that a shard need not wait until it is full. */
export const PAUSE: unique symbol = Symbol('pause');

/** Cuts one input, decoded with its byte order mark kept. Even an empty input has a shard. */
export async function* planShards(
  chunks: AsyncIterable<string | typeof PAUSE> | Iterable<string | typeof PAUSE>,
  options: PlanOptions,
): AsyncGenerator<Shard> {
  const planner = new Planner(options);
  let toSkip = options.startsAtCursor ? 0 : (options.cursor?.position ?? 0);
  for await (const chunk of chunks) {
    if (chunk === PAUSE) {
      yield* planner.flush();
      continue;
    }
    for (const piece of inPieces(chunk.slice(toSkip))) yield* planner.push(piece);
    toSkip = Math.max(0, toSkip - chunk.length);
  }
  yield await planner.end();
}
