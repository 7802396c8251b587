import { charCodeAt } from '../document/hash.ts';

/** From this length on, a native call is cheaper than a loop. */
const LONG_TEXT = 96;
const MAX_DIGITS = 10;

/** Collects UTF-8. For many short pieces this is much faster than joining strings and encoding the result. */
export class ByteSink {
  private buffer: Buffer = Buffer.allocUnsafe(1 << 16);
  length: number = 0;

  /** Adds a text and, if given, the ASCII character that ends it. */
  text(text: string, terminator: number = 0): void {
    const { length } = text;
    const buffer = this.reserve(3 * length + 1);
    let end = this.length;
    let i = 0;
    for (const stop = length < LONG_TEXT ? length : 0; i < stop; i++) {
      const unit = charCodeAt.call(text, i);
      if (unit < 0x80) buffer[end++] = unit;
      else if (unit < 0x800) {
        buffer[end++] = 0xc0 | (unit >> 6);
        buffer[end++] = 0x80 | (unit & 0x3f);
      } else break;
    }
    if (i < length) end += buffer.write(text.slice(i), end);
    if (terminator) buffer[end++] = terminator;
    this.length = end;
  }

  bytes(bytes: Uint8Array): void {
    this.reserve(bytes.length).set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Adds again what was added from `start` to `end`, which is quicker than encoding it again. */
  repeat(start: number, end: number, terminator: number): void {
    const buffer = this.reserve(end - start + 1);
    let at = this.length;
    for (let i = start; i < end; i++) buffer[at++] = buffer[i];
    buffer[at] = terminator;
    this.length = at + 1;
  }

  /** Adds a number from 0 to 2³¹ - 1. */
  number(value: number, terminator: number): void {
    const buffer = this.reserve(MAX_DIGITS + 1);
    let end = this.length + 1;
    for (let rest = value; rest >= 10; rest = (rest / 10) | 0) end++;
    for (let at = end - 1, rest = value; at >= this.length; at--, rest = (rest / 10) | 0)
      buffer[at] = 0x30 + (rest % 10);
    buffer[end] = terminator;
    this.length = end + 1;
  }

  /** Adds an ASCII character and the one that ends it. */
  character(code: number, terminator: number): void {
    const buffer = this.reserve(2);
    buffer[this.length] = code;
    buffer[this.length + 1] = terminator;
    this.length += 2;
  }

  /** Hands over a copy of what was added, and starts afresh. */
  take(): Buffer {
    const bytes = Buffer.from(this.buffer.subarray(0, this.length));
    this.length = 0;
    return bytes;
  }

  private reserve(count: number): Buffer {
    if (this.length + count > this.buffer.length) {
      this.buffer = Buffer.concat([this.buffer.subarray(0, this.length)], 2 * (this.length + count));
    }
    return this.buffer;
  }
}
