import { InputError } from '../../document/errors.ts';
import { createScanner, READABLE } from '../../formats/registry.ts';
import type { LineScanner } from '../../formats/scanner.ts';
import type { Cut, Cutter } from './cutter.ts';
import type { Cursor } from './shard.ts';

const LINE_FEED = 0x0a;

/** For input that has tokens. A sentence starts where the one before it ended. */
class LineCutter implements Cutter {
  private readonly scanner: LineScanner;
  private tokens: number = 0;
  private open: Pick<Cut, 'start' | 'line' | 'header'>;
  /** The unfinished line, with its position and number. */
  private rest: string = '';
  private position: number;
  private line: number;

  constructor(scanner: LineScanner, { position, line, header }: Cursor) {
    this.scanner = scanner;
    if (header !== undefined) for (const earlier of [header, '']) scanner.cutsBefore(earlier);
    this.open = { start: position, line, header };
    this.position = position;
    this.line = line;
  }

  push(chunk: string): Cut[] {
    if (!chunk.includes('\n') && !chunk.includes('\r')) {
      this.rest += chunk;
      return [];
    }
    const text = this.rest + chunk;
    const cuts: Cut[] = [];
    let start = 0;
    let feed = text.indexOf('\n');
    let carriage = text.indexOf('\r');
    for (;;) {
      if (feed >= 0 && feed < start) feed = text.indexOf('\n', start);
      if (carriage >= 0 && carriage < start) carriage = text.indexOf('\r', start);
      const end = carriage >= 0 && (feed < 0 || carriage < feed) ? carriage : feed;
      // The line feed of a last carriage return may be in the next chunk.
      if (end < 0 || (end === carriage && end === text.length - 1)) break;
      const { header } = this.scanner;
      if (this.scanner.cutsBefore(text.slice(start, end))) cuts.push(this.close(this.position + start, header));
      if (this.scanner.isWord) this.tokens++;
      start = end + (end === carriage && text.charCodeAt(end + 1) === LINE_FEED ? 2 : 1);
      this.line++;
    }
    this.rest = text.slice(start);
    this.position += start;
    return cuts;
  }

  end(): Cut[] {
    const cuts = this.rest === '' ? [] : this.push('\n');
    return this.tokens > 0 ? [...cuts, this.close(this.position, undefined)] : cuts;
  }

  private close(end: number, nextHeader: string | undefined): Cut {
    const { start, line, header } = this.open;
    const { tokens } = this;
    this.open = { start: end, line: this.line, header: nextHeader };
    this.tokens = 0;
    return { start, end, tokens, line, header };
  }
}

export function createLineCutter(from: string, cursor: Cursor): Cutter {
  const scanner = createScanner(from);
  if (!scanner) throw new InputError(`Cannot read the format "${from}". Use one of: ${READABLE.join(', ')}.`);
  return new LineCutter(scanner, cursor);
}
