import type { Cut, Cutter } from './cutter.ts';
import type { Cursor } from './shard.ts';
import { createSkimmer, type Skimmer } from './skimmers.ts';

const LINE_FEED = 0x0a;

/** For input that has tokens. A sentence starts where the one before it ended. */
class LineCutter implements Cutter {
  private readonly skimmer: Skimmer;
  private open: Pick<Cut, 'start' | 'line' | 'header'>;
  /** The unfinished line, with its position and number. */
  private rest: string = '';
  private position: number;
  private line: number;

  constructor(from: string, { position, line, header }: Cursor) {
    this.skimmer = createSkimmer(from);
    for (const headerLine of header.split('\n').slice(0, -1)) this.skimmer.read(headerLine);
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
      const tokens = this.skimmer.read(text.slice(start, end));
      start = end + (end === carriage && text.charCodeAt(end + 1) === LINE_FEED ? 2 : 1);
      this.line++;
      if (tokens > 0) cuts.push(this.close(tokens, this.position + start));
    }
    this.rest = text.slice(start);
    this.position += start;
    return cuts;
  }

  end(): Cut[] {
    const cuts = this.rest === '' ? [] : this.push('\n');
    const tokens = this.skimmer.end();
    return tokens > 0 ? [...cuts, this.close(tokens, this.position)] : cuts;
  }

  private close(tokens: number, end: number): Cut {
    const { start, line, header } = this.open;
    this.open = { start: end, line: this.line, header: this.skimmer.header };
    return { start, end, tokens, line, header };
  }
}

export function createLineCutter(from: string, cursor: Cursor): Cutter {
  return new LineCutter(from, cursor);
}
