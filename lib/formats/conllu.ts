import { errorAtLine } from '../document/errors.ts';
import type { Sentence } from '../document/sentence.ts';
import { ForeignNotices } from './conllu/foreign.ts';
import { checkWidth, MAX_SENTENCE_LENGTH, MAX_SENTENCE_LINES, sentenceTooLong } from './conllu/limits.ts';
import { COLUMNS_COMMENT } from './conllu/scanner.ts';
import { type Block, sentenceOfBlock } from './conllu/sentence.ts';
import {
  CONLLU_LAYOUT,
  type ConlluSource,
  CUPT_LAYOUT,
  conlluSourceOf,
  createLayout,
  type Layout,
} from './conllu/source.ts';
import { readLines } from './lines.ts';
import { isBlank, type LineReaderOptions, splitCells, wholeNumberIn } from './scanner.ts';

export { columnOf } from './conllu/source.ts';

export type ConlluOptions = LineReaderOptions;

const RANGE_OR_EMPTY_NODE = /^\d+[-.]\d+$/;

function createBlock(): Block {
  return { rows: [], lineNumbers: [], otherLines: [] };
}

class ConlluParser {
  readonly sentences: Sentence[] = [];
  private readonly options: ConlluOptions;
  /** Undefined until a header or the first word settles it. */
  private layout: Layout | undefined;
  private block: Block = createBlock();
  private blockLength = 0;
  private readonly notices: ForeignNotices;
  private lineNumber: number;
  private offset: number;

  constructor(options: ConlluOptions) {
    this.options = options;
    this.notices = new ForeignNotices(options);
    this.lineNumber = (options.firstLine ?? 1) - 1;
    this.offset = options.offset ?? 0;
    if (options.header !== undefined) this.readComment(options.header);
  }

  readLine(given: string): void {
    this.lineNumber++;
    // Files that were joined have a byte order mark in the middle too.
    const line = given.charCodeAt(0) === 0xfeff && this.block.rows.length === 0 ? given.slice(1) : given;
    if (isBlank(line)) this.endSentence();
    else {
      this.checkSize(line);
      if (this.isComment(line)) this.readComment(line);
      else this.readRow(splitCells(line, this.layout?.names.length));
    }
  }

  endFile(): void {
    this.endSentence();
    const last = this.sentences.at(-1);
    for (const { content } of this.block.otherLines) {
      if (typeof content !== 'string') throw this.error('the file ends in a sentence that has no words.');
      if (last) conlluSourceOf(last)?.closingComments.push(content);
    }
  }

  private error(cause: string): Error {
    return errorAtLine(this.options.file, this.lineNumber, cause);
  }

  private checkSize(line: string): void {
    this.blockLength += line.length;
    const lines = this.block.rows.length + this.block.otherLines.length;
    if (lines < MAX_SENTENCE_LINES && this.blockLength <= MAX_SENTENCE_LENGTH) return;
    throw sentenceTooLong(this.options.file, this.lineNumber, 'Put a blank line after each sentence.');
  }

  /** Where ID is not the first column, a word may begin with `#`. */
  private isComment(line: string): boolean {
    if (line.charCodeAt(0) !== 0x23) return false;
    if (!this.layout || this.layout.id === 0 || line.startsWith('# ')) return true;
    return line.split('\t').length !== this.layout.names.length;
  }

  private readComment(line: string): void {
    const names = COLUMNS_COMMENT.exec(line)?.[1].trim().split(/\s+/);
    if (!names) {
      this.block.otherLines.push({ before: this.block.rows.length, content: line });
      return;
    }
    this.endSentence();
    checkWidth(names.length, this.options.file, this.lineNumber);
    if (/\p{C}/u.test(names.join(''))) throw this.error('a column name holds an invisible character. Retype the line.');
    this.layout = createLayout(names);
    if (this.layout.form < 0) throw this.error('global.columns has no FORM. Name the column that holds the words.');
    if (new Set(names).size < names.length) throw this.error('global.columns names a column twice. Rename one.');
  }

  private readRow(cells: string[]): void {
    this.layout ??= cells.length === CUPT_LAYOUT.names.length && cells.at(-1)?.trim() ? CUPT_LAYOUT : CONLLU_LAYOUT;
    const { layout, block } = this;
    const width = layout.names.length;
    while (cells.length > width && cells.at(-1)?.trim() === '') cells.pop();
    if (cells.length !== width) {
      const remedy =
        cells.length === 1
          ? 'Separate columns with tabs. If this is raw text, lexema tag --from text makes CoNLL-U or cupt of it.'
          : 'Write _ in empty cells, or name the columns in a first line such as "# global.columns = ID FORM".';
      throw this.error(`expected ${width} columns but found ${cells.length}. ${remedy}`);
    }
    if (cells[width - 1] !== '_') cells[width - 1] = cells[width - 1].trimEnd();
    const expected = block.rows.length + 1;
    if (layout.id < 0 || wholeNumberIn(cells[layout.id]) === expected || Number(cells[layout.id]) === expected) {
      block.rows.push(cells);
      block.lineNumbers.push(this.lineNumber);
    } else if (RANGE_OR_EMPTY_NODE.test(cells[layout.id])) {
      block.otherLines.push({ before: block.rows.length, content: cells });
    } else {
      const remedy = cells[layout.id] === '1' ? 'Put a blank line between sentences.' : 'Number the words from 1.';
      throw this.error(`expected ID ${expected} but found "${cells[layout.id]}". ${remedy}`);
    }
  }

  /** Comments that stand alone go with the next sentence. */
  private endSentence(): void {
    const { layout, block } = this;
    if (!layout || block.rows.length === 0) return;
    const sentence = sentenceOfBlock(block, layout, this.options.file, this.offset);
    this.notices.check(block, layout, sentence.source as ConlluSource);
    const last = sentence.tokens[sentence.tokens.length - 1];
    this.offset = last.end + Number(last.spaceAfter);
    this.sentences.push(sentence);
    this.block = createBlock();
    this.blockLength = 0;
  }
}

/** Reads CoNLL-U, CoNLL-U Plus and cupt. */
export async function* readConllu(chunks: AsyncIterable<string>, options: ConlluOptions): AsyncGenerator<Sentence[]> {
  const parser = new ConlluParser(options);
  for await (const lines of readLines(chunks, options.file, options)) {
    for (const line of lines) parser.readLine(line);
    // The latest sentence waits, since comments at the end of the file go with it.
    if (parser.sentences.length > 1) yield parser.sentences.splice(0, parser.sentences.length - 1);
  }
  parser.endFile();
  if (parser.sentences.length > 0) yield parser.sentences;
}
