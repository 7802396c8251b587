import { isBlank, type LineScanner, splitCells, withoutBom } from '../scanner.ts';
import { CONLLU_LAYOUT, CUPT_LAYOUT, createLayout, type Layout } from './source.ts';

export const COLUMNS_COMMENT: RegExp = /^#\s*global\.columns\s*=(.*)/i;
const RANGE_OR_EMPTY_NODE = /^\d+[-.]\d+(?:\t|$)/;

/** Shards count sentences and words, so this cuts before every sentence and takes no range for a word. */
export class ConlluScanner implements LineScanner {
  isWord: boolean = false;
  header: string | undefined;
  private layout: Layout | undefined;
  private hasWords: boolean = false;
  private ended: boolean = false;

  cutsBefore(given: string): boolean {
    const line = this.hasWords && !this.ended ? given : withoutBom(given);
    this.isWord = false;
    if (isBlank(line)) {
      this.ended = this.hasWords;
      return false;
    }
    let cuts = this.ended;
    if (this.isComment(line)) {
      const names = COLUMNS_COMMENT.exec(line)?.[1].trim().split(/\s+/);
      if (names) this.setLayout(createLayout(names));
      if (names) cuts = this.hasWords;
    } else {
      const { id } = this.layout ?? this.guessLayout(splitCells(line));
      this.isWord = id < 0 || !RANGE_OR_EMPTY_NODE.test(id === 0 ? line : splitCells(line)[id]);
    }
    if (cuts) this.ended = this.hasWords = false;
    this.hasWords ||= this.isWord;
    return cuts;
  }

  private isComment(line: string): boolean {
    if (line.charCodeAt(0) !== 0x23) return false;
    if (!this.layout || this.layout.id === 0 || line.startsWith('# ')) return true;
    return splitCells(line).length !== this.layout.names.length;
  }

  private guessLayout(cells: readonly string[]): Layout {
    const isCupt = cells.length === CUPT_LAYOUT.names.length && cells.at(-1)?.trim();
    return this.setLayout(isCupt ? CUPT_LAYOUT : CONLLU_LAYOUT);
  }

  private setLayout(layout: Layout): Layout {
    this.layout = layout;
    this.header = `# global.columns = ${layout.names.join(' ')}`;
    return layout;
  }
}
