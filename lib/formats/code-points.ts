const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

/** Turns UTF-16 offsets into code point offsets, for a text that arrives in pieces. */
export class CodePointIndex {
  /** Where each character of two units starts, ascending. */
  private pairs: number[] = [];
  private forgotten = 0;

  /** Pieces come in order, and never split a character. */
  add(text: string, offset: number): void {
    for (const match of text.matchAll(SURROGATE_PAIR)) this.pairs.push(offset + match.index);
  }

  convert(offset: number): number {
    return offset - this.forgotten - this.pairsBefore(offset);
  }

  /** Frees memory. Earlier offsets can no longer be converted. */
  forgetBefore(offset: number): void {
    const count = this.pairsBefore(offset);
    this.pairs = this.pairs.slice(count);
    this.forgotten += count;
  }

  private pairsBefore(offset: number): number {
    let low = 0;
    let high = this.pairs.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.pairs[middle] < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
