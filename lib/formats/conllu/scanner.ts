import { isBlank, type LineScanner, withoutBom } from '../scanner.ts';

export const COLUMNS_COMMENT: RegExp = /^#\s*global\.columns\s*=(.*)/i;

export class ConlluScanner implements LineScanner {
  isWord: boolean = false;
  header: string | undefined;
  private hasWords = false;
  private ended = false;

  cutsBefore(given: string): boolean {
    const line = withoutBom(given);
    this.isWord = false;
    if (isBlank(line)) {
      this.ended = this.hasWords;
      return false;
    }
    const cuts = this.ended;
    if (cuts) this.ended = this.hasWords = false;
    if (line[0] !== '#') this.isWord = this.hasWords = true;
    else if (COLUMNS_COMMENT.test(line)) this.header = line;
    return cuts;
  }
}
