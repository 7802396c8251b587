import { errorAtLine } from '../../document/errors.ts';
import type { Sentence } from '../../document/sentence.ts';
import { ForeignNotices } from '../conllu/foreign.ts';
import { checkWidth, MAX_SENTENCE_LENGTH, MAX_SENTENCE_LINES, sentenceTooLong } from '../conllu/limits.ts';
import { analyseBlock } from '../conllu/sentence.ts';
import { readLines } from '../lines.ts';
import { isBlank, type LineReaderOptions, splitCells, withoutBom } from '../scanner.ts';
import { type ColumnBlock, createBlock, readFindings, trimCells } from './block.ts';
import type { Dialect } from './dialect.ts';
import { type ColumnLayout, type ColumnSource, columnSourceOf, createColumnLayout } from './source.ts';

class ColumnParser {
  readonly sentences: Sentence[] = [];
  private readonly dialect: Dialect;
  private readonly file: string;
  private readonly notices: ForeignNotices;
  private layout: ColumnLayout | undefined;
  private block: ColumnBlock;
  private lineNumber: number;
  private offset: number;

  constructor(dialect: Dialect, options: LineReaderOptions) {
    this.dialect = dialect;
    this.file = options.file;
    this.notices = new ForeignNotices(options);
    this.lineNumber = (options.firstLine ?? 1) - 1;
    this.offset = options.offset ?? 0;
    this.block = createBlock(this.offset === 0);
  }

  readLine(marked: string): void {
    this.lineNumber++;
    const { scanner } = this.dialect;
    const given = this.lineNumber === 1 ? withoutBom(marked) : marked;
    const line = given.charCodeAt(given.length - 1) === 0x0d ? given.slice(0, -1) : given;
    if (scanner.cutsBefore(line)) this.endSentence();
    const { block } = this;
    const { kind, header } = scanner;
    block.length += line.length;
    if (
      block.length > MAX_SENTENCE_LENGTH ||
      block.rows.length >= MAX_SENTENCE_LINES ||
      block.otherLines.length >= 10 * MAX_SENTENCE_LINES
    ) {
      throw sentenceTooLong(this.file, this.lineNumber, this.dialect.howToEndSentences);
    }
    if (!this.layout && header !== undefined) this.layout = this.layoutOf(header);
    if (kind === 'word') {
      this.readWord(line, given, this.layout as ColumnLayout);
      return;
    }
    const before = block.rows.length;
    block.otherLines.push({ before, content: given, isHeader: kind === 'header' });
    if (kind === 'glue' && before > 0) block.spacing[before - 1] = false;
    else if (kind === 'paragraph') block.startsParagraph = true;
    else if (kind === 'document' || kind === 'header') block.startsDocument = true;
  }

  /** What follows the last word goes with its sentence. A file with no words gives one empty sentence, to hold its lines. */
  endFile(): void {
    const { rows, otherLines } = this.block;
    const last = this.sentences.at(-1);
    if (rows.length > 0 || (!last && otherLines.length > 0)) this.endSentence();
    else if (last) {
      for (const line of otherLines) columnSourceOf(last)?.otherLines.push({ ...line, before: last.tokens.length });
    }
  }

  private layoutOf(header: string): ColumnLayout {
    const names = this.dialect.namesOf(header, (cause) => errorAtLine(this.file, this.lineNumber, cause));
    checkWidth(names.length, this.file, this.lineNumber);
    return createColumnLayout(names);
  }

  private readWord(line: string, given: string, layout: ColumnLayout): void {
    const { block, dialect } = this;
    const cells = splitCells(line, layout.names.length);
    const isPadded = cells.length > layout.names.length && cells.slice(layout.names.length).every(isBlank);
    if (isPadded) cells.length = layout.names.length;
    const missing = layout.names.length - cells.length;
    if (missing < 0 || (missing > 0 && !dialect.allowsShortRows)) {
      const cause = `expected ${layout.names.length} columns but found ${cells.length}. ${dialect.howToMendWidth}`;
      throw errorAtLine(this.file, this.lineNumber, cause);
    }
    const isWhole = missing === 0 && !isPadded;
    block.lines.push(isWhole ? given : cells.join('\t') + '\t'.repeat(missing) + given.slice(line.length));
    trimCells(cells);
    dialect.decode?.(cells, layout);
    block.rows.push(cells);
    block.spacing.push(dialect.hasSpaceAfter(cells, layout));
    block.lineNumbers.push(this.lineNumber);
  }

  private endSentence(): void {
    const { block, file, layout = createColumnLayout([]) } = this;
    const { rows, lines, otherLines } = block;
    const { sentence, mwes, foreignTags, foreignTree } = analyseBlock(block, layout, block.spacing, file, this.offset);
    const { format } = this.dialect;
    const source: ColumnSource = { format, file, layout, lines, rows, otherLines, mwes, foreignTags, foreignTree };
    for (let at = 0; at < rows.length; at++) {
      const token = sentence.tokens[at];
      const fault = readFindings(token, rows[at], layout);
      if (fault) throw errorAtLine(file, block.lineNumbers[at], fault);
      this.offset = token.end + Number(token.spaceAfter);
    }
    this.notices.check(block, layout, source);
    sentence.startsDocument = block.startsDocument;
    sentence.startsParagraph = block.startsDocument || block.startsParagraph;
    sentence.source = source;
    this.sentences.push(sentence);
    this.block = createBlock(false);
  }
}

export async function* readColumns(
  chunks: AsyncIterable<string>,
  dialect: Dialect,
  options: LineReaderOptions,
): AsyncGenerator<Sentence[]> {
  const parser = new ColumnParser(dialect, options);
  for await (const lines of readLines(chunks, options.file, { firstLine: options.firstLine, keepReturns: true })) {
    for (const line of lines) parser.readLine(line);
    if (parser.sentences.length > 1) yield parser.sentences.splice(0, parser.sentences.length - 1);
  }
  parser.endFile();
  if (parser.sentences.length > 0) yield parser.sentences;
}
