import { InputError } from '../../document/errors.ts';
import type { Sentence } from '../../document/sentence.ts';
import { lexemeOf, type Token } from '../../document/token.ts';
import { ByteSink } from '../byte-sink.ts';
import { cellOf } from '../conllu/source.ts';
import { codesOf } from '../conllu/write-kept.ts';
import { isBlank, splitCells } from '../scanner.ts';
import type { TreeOptions, Writer } from '../writer.ts';
import { type ColumnFormat, type ColumnSource, columnSourceOf, FINDINGS, type KeptLine } from './source.ts';
import {
  escapeXml,
  formatNewEmtsv,
  formatNewVertical,
  NEW_EMTSV_HEADER,
  probabilityOf,
  VERTICAL_END,
} from './write-new.ts';

const TAB = 0x09;
const LINE_FEED = 0x0a;
const ENTITY = /&(?:lt|gt|amp);/;
const DECLARED_ENCODING = /^(<\?xml [^>]*?encoding=["'])(?!utf-8)[\w-]+/i;

/** A vertical file that escapes its words gets its lexemes escaped too. */
function lexemeCell(token: Token, line: string, { format }: ColumnSource): string {
  const lexeme = lexemeOf(token);
  return format === 'vertical' && line.includes('&') && ENTITY.test(line) ? escapeXml(lexeme) : lexeme;
}

/** A file that has some of our columns already: what it filled stays, unless all is predicted afresh. */
function updateLine(line: string, token: Token, code: string, source: ColumnSource, afresh: boolean): string {
  const cells = splitCells(line);
  const [lexeme, sense, probability, lvc] = source.layout.findings;
  if (afresh || cellOf(cells, lexeme) === undefined) cells[lexeme] = lexemeCell(token, line, source);
  if (afresh || cellOf(cells, sense) === undefined) {
    cells[sense] = token.sense?.id ?? '_';
    cells[probability] = probabilityOf(token, source.format);
  }
  cells[probability] ??= '_';
  cells[lvc] = code;
  return cells.join('\t');
}

function writeWord(
  sink: ByteSink,
  sentence: Sentence,
  source: ColumnSource,
  at: number,
  code: string,
  afresh: boolean,
): void {
  const token = sentence.tokens[at];
  const given = source.lines[at];
  const crlf = given.charCodeAt(given.length - 1) === 0x0d;
  const line = crlf ? given.slice(0, -1) : given;
  if (source.layout.added.length < FINDINGS.length) sink.text(updateLine(line, token, code, source, afresh));
  else {
    sink.text(line, TAB);
    sink.text(lexemeCell(token, line, source), TAB);
    sink.text(token.sense?.id ?? '_', TAB);
    sink.text(probabilityOf(token, source.format), TAB);
    sink.text(code);
  }
  sink.text(crlf ? '\r' : '', LINE_FEED);
}

function writeOther(sink: ByteSink, { content, isHeader }: KeptLine, { layout }: ColumnSource): void {
  if (isHeader) sink.text(layout.header + (content.endsWith('\r') ? '\r' : ''), LINE_FEED);
  else sink.text(content.startsWith('<?') ? content.replace(DECLARED_ENCODING, '$1UTF-8') : content, LINE_FEED);
}

function writeKept(
  sink: ByteSink,
  sentence: Sentence,
  source: ColumnSource,
  afresh: boolean,
  skipsHeader: boolean,
): void {
  const { otherLines, lines } = source;
  const codes = codesOf(sentence, source);
  for (let at = 0, other = 0; at <= lines.length; at++) {
    for (; other < otherLines.length && otherLines[other].before === at; other++) {
      if (!(skipsHeader && otherLines[other].isHeader)) writeOther(sink, otherLines[other], source);
    }
    if (at < lines.length) writeWord(sink, sentence, source, at, codes[at] ?? '_', afresh);
  }
}

function endsInBlankLine({ otherLines, lines }: ColumnSource): boolean {
  return lines.length === 0 || otherLines.some(({ before, content }) => before === lines.length && isBlank(content));
}

export function createColumnWriter(format: ColumnFormat, { replacesTrees: afresh = false }: TreeOptions = {}): Writer {
  const sink = new ByteSink();
  let headerInForce: string | undefined;
  let previous: ColumnSource | undefined;

  /** All inputs must have the same columns. To emtsv's tools a second header would be a word, so it is left out. */
  function startInput(sentence: Sentence, source: ColumnSource | undefined): void {
    const header = source?.layout.header ?? NEW_EMTSV_HEADER;
    if (format === 'emtsv' && headerInForce === undefined && !source) sink.text(header, LINE_FEED);
    if (header !== (headerInForce ?? header)) {
      const name = columnSourceOf(sentence)?.file ?? 'An input';
      throw new InputError(`${name} has other columns than the input before it. Tag the files one at a time.`);
    }
    if (format === 'emtsv' && previous && !endsInBlankLine(previous)) sink.text('\n');
    headerInForce = header;
  }

  return async function* (batches) {
    let isFirst = true;
    let isOpen = false;
    for await (const batch of batches) {
      for (const sentence of batch) {
        const source = sentence.source?.format === format ? columnSourceOf(sentence) : undefined;
        const follows = headerInForce !== undefined;
        if (isFirst && (!source || source.layout.form >= 0)) startInput(sentence, source);
        if (source) writeKept(sink, sentence, source, afresh, isFirst && follows);
        else if (sentence.tokens.length > 0) {
          sink.text(format === 'emtsv' ? formatNewEmtsv(sentence, !follows) : formatNewVertical(sentence, isOpen));
          isOpen = format === 'vertical';
        }
        previous = source;
        isFirst = false;
      }
      yield sink.take();
    }
    if (isOpen) yield VERTICAL_END;
  };
}
