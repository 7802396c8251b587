import type { LineReaderOptions } from '../scanner.ts';
import { type Block, isForeignTag } from './sentence.ts';
import { cellOf, type Layout } from './source.ts';
import { isForeignRelation } from './tree.ts';

/** Says once for a file that its tags, or its relations, are not UD's. */
export class ForeignNotices {
  private readonly options: LineReaderOptions;
  private ofTags = false;
  private ofTree = false;

  constructor(options: LineReaderOptions) {
    this.options = options;
  }

  check(block: Block, layout: Layout, found: { readonly foreignTags: boolean; readonly foreignTree: boolean }): void {
    if (found.foreignTags && !this.ofTags) {
      this.ofTags = this.say(
        block,
        layout.upos,
        isForeignTag,
        'part of speech. Sentences with such tags are tagged afresh.',
      );
    }
    if (found.foreignTree && !this.ofTree) {
      this.ofTree = this.say(
        block,
        layout.deprel,
        isForeignRelation,
        'relation. Trees with such relations are not used.',
      );
    }
  }

  private say(
    { rows, lineNumbers }: Block,
    column: number,
    isForeign: (cell?: string) => boolean,
    end: string,
  ): boolean {
    const at = rows.findIndex((row) => isForeign(cellOf(row, column)));
    if (at < 0) return false;
    const { file, warn } = this.options;
    warn?.(`${file}:${lineNumbers[at]}: "${rows[at][column]}" is not a Universal Dependencies ${end}`);
    return true;
  }
}
