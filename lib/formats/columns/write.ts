import { InputError } from '../../document/errors.ts';
import type { Sentence } from '../../document/sentence.ts';
import { lexemeOf, type Token } from '../../document/token.ts';
import { ByteSink } from '../byte-sink.ts';
import { formatProbability } from '../conllu/misc.ts';
import { cellOf } from '../conllu/source.ts';
import { codesOf } from '../conllu/write-kept.ts';
import { splitCells } from '../scanner.ts';
import type { TreeOptions, Writer } from '../writer.ts';
import { type ColumnFormat, type ColumnSource, columnSourceOf, FINDINGS, type KeptLine } from './source.ts';

const TAB = 0x09;
const LINE_FEED = 0x0a;
const DECLARED_ENCODING = /^(<\?xml [^>]*?encoding=["'])(?!utf-8)[\w-]+/i;

/** In vertical this is a number on every line, by which a later run knows our columns. */
function probabilityOf({ sense }: Token, format: ColumnFormat): string {
  return sense ? formatProbability(sense.probability) : format === 'vertical' ? '0.00' : '_';
}

/** A file that has some of our columns already: what it filled stays, unless all is predicted afresh. */
function updateLine(line: string, token: Token, code: string, source: ColumnSource, afresh: boolean): string {
  const cells = splitCells(line);
  const [lexeme, sense, probability, lvc] = source.layout.findings;
  if (afresh || cellOf(cells, lexeme) === undefined) cells[lexeme] = lexemeOf(token);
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
    sink.text(lexemeOf(token), TAB);
    sink.text(token.sense?.id ?? '_', TAB);
    sink.text(probabilityOf(token, source.format), TAB);
    sink.text(code);
  }
  sink.text(crlf ? '\r' : '', LINE_FEED);
}

export function createColumnWriter(format: ColumnFormat, { replacesTrees: afresh = false }: TreeOptions = {}): Writer {
  const sink = new ByteSink();
  let headerInForce: string | undefined;

  /** A header within the file would be a word to emtsv's tools, so of several inputs only the first gives one. */
  function writeOther({ content, isHeader }: KeptLine, { file, layout }: ColumnSource, isNewInput: boolean): void {
    if (!isHeader) {
      sink.text(content.startsWith('<?') ? content.replace(DECLARED_ENCODING, '$1UTF-8') : content, LINE_FEED);
      return;
    }
    const names = content.replace(/\r$/, '');
    const header = [names, ...layout.added].join('\t');
    if (!isNewInput || headerInForce === undefined) sink.text(header + content.slice(names.length), LINE_FEED);
    else if (header !== headerInForce) {
      throw new InputError(
        `${file}: its columns differ from those of the input before it. Tag the files one at a time.`,
      );
    }
    headerInForce = header;
  }

  function write(sentence: Sentence, isNewInput: boolean): void {
    const source = columnSourceOf(sentence);
    if (source?.format !== format) {
      throw new InputError(`Only ${format} input can be written as ${format}. Use --to conllu, cupt or json.`);
    }
    const { otherLines, lines } = source;
    const codes = codesOf(sentence, source);
    for (let at = 0, other = 0; at <= lines.length; at++) {
      while (other < otherLines.length && otherLines[other].before === at)
        writeOther(otherLines[other++], source, isNewInput);
      if (at < lines.length) writeWord(sink, sentence, source, at, codes[at] ?? '_', afresh);
    }
  }

  return async function* (batches) {
    let isNewInput = true;
    for await (const batch of batches) {
      for (const sentence of batch) {
        write(sentence, isNewInput);
        isNewInput = false;
      }
      yield sink.take();
    }
  };
}
