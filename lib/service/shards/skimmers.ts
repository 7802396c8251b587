import { CONLLU_LAYOUT, CUPT_LAYOUT, createLayout, type Layout } from '../../formats/conllu/source.ts';
import { readerOf } from '../../formats/registry.ts';

/** Follows a reader's idea of where sentences end, without reading their cells. */
export interface Skimmer {
  /** The lines that a reader must be given to start after the latest line. */
  readonly header: string;
  /** Both give the number of tokens in the sentence that has just ended, or 0. */
  read(line: string): number;
  end(): number;
}

const COLUMNS_COMMENT = /^#\s*global\.columns\s*=(.*)/i;
const RANGE_OR_EMPTY_NODE = /^\d+[-.]\d+(?:\t|$)/;

class ConlluSkimmer implements Skimmer {
  header: string = '';
  private layout: Layout | undefined;
  private tokens: number = 0;

  read(given: string): number {
    const line = given.charCodeAt(0) === 0xfeff && this.tokens === 0 ? given.slice(1) : given;
    if (line.trim() === '') return this.end();
    if (this.isComment(line)) {
      const names = COLUMNS_COMMENT.exec(line)?.[1].trim().split(/\s+/);
      if (!names) return 0;
      this.setLayout(createLayout(names));
      return this.end();
    }
    const { id } = this.layout ?? this.guessLayout(line.split('\t'));
    if (id < 0 || !RANGE_OR_EMPTY_NODE.test(id === 0 ? line : line.split('\t')[id])) this.tokens++;
    return 0;
  }

  end(): number {
    const { tokens } = this;
    this.tokens = 0;
    return tokens;
  }

  private isComment(line: string): boolean {
    if (!line.startsWith('#')) return false;
    if (!this.layout || this.layout.id === 0 || line.startsWith('# ')) return true;
    return line.split('\t').length !== this.layout.names.length;
  }

  private guessLayout(cells: readonly string[]): Layout {
    return this.setLayout(
      cells.length === CUPT_LAYOUT.names.length && cells.at(-1)?.trim() ? CUPT_LAYOUT : CONLLU_LAYOUT,
    );
  }

  private setLayout(layout: Layout): Layout {
    this.layout = layout;
    this.header = `# global.columns = ${layout.names.join(' ')}\n`;
    return layout;
  }
}

export function createSkimmer(from: string): Skimmer {
  readerOf(from);
  return new ConlluSkimmer();
}
