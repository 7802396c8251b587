import { InputError } from '../document/errors.ts';
import type { Sentence } from '../document/sentence.ts';
import type { Dialect } from './columns/dialect.ts';
import { readColumns } from './columns/read.ts';
import { type ColumnLayout, createColumnLayout, FINDINGS } from './columns/source.ts';
import { VerticalScanner } from './columns/vertical-scanner.ts';
import { type LineReaderOptions, splitCells } from './scanner.ts';

/** With no header, an earlier run's columns are known by their shape: sense, probability and LVC code. */
const EARLIER_FINDINGS = /^[^\t]+\t(?:_\t0\.00|[^\t]+\t[01]\.\d\d)\t(?:[*_]|\d+:[^\t]+)$/;
const ENTITIES: Readonly<Record<string, string>> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

function decodeEntities(cell: string): string {
  return cell.includes('&') ? cell.replace(/&(lt|gt|amp|quot|apos);/g, (_, name: string) => ENTITIES[name]) : cell;
}

function decode(cells: string[], { form, lemma, findings: [lexeme] }: ColumnLayout): void {
  if (lexeme < cells.length) cells[lexeme] = decodeEntities(cells[lexeme]);
  if (form < cells.length) cells[form] = decodeEntities(cells[form]);
  if (lemma < 0 || lemma >= cells.length) return;
  // TreeTagger's mark for a word that it has no lemma for.
  cells[lemma] = cells[lemma] === '<unknown>' ? '_' : decodeEntities(cells[lemma]);
}

function checkColumns(columns: readonly string[]): void {
  if (createColumnLayout(columns).form >= 0) return;
  throw new InputError(`The columns "${columns}" have no "word". Name them in order, such as word,lemma,tag.`);
}

function namesOf(firstWord: string, error: (cause: string) => Error, options: LineReaderOptions): string[] {
  const { columns, file, header, warn } = options;
  const cells = splitCells(firstWord);
  if (cells.length === 1 && firstWord.trim().includes(' ') && columns?.length !== 1) {
    throw error(
      'the first word holds a space and has no tab. Put tabs between columns, use --from text for raw text, or give --columns word.',
    );
  }
  const named = columns ?? ['word'];
  const own = cells.length - FINDINGS.length;
  const isTagged = own >= named.length && EARLIER_FINDINGS.test(cells.slice(own).join('\t'));
  const unnamed = Math.max(0, (isTagged ? own : cells.length) - named.length);
  if (!columns && unnamed > 0 && header === undefined) {
    warn?.(
      `${file}: only the first column is read. To use your lemmas and tags, name the columns, as in --columns word,lemma,tag.`,
    );
  }
  return [...named, ...Array<string>(unnamed).fill(''), ...(isTagged ? FINDINGS : [])];
}

export function readVertical(chunks: AsyncIterable<string>, options: LineReaderOptions): AsyncGenerator<Sentence[]> {
  if (options.columns) checkColumns(options.columns);
  const dialect: Dialect = {
    format: 'vertical',
    scanner: new VerticalScanner(options.header),
    howToEndSentences: 'Close each <s> with </s>.',
    howToMendWidth: 'Remove the stray tab or, if the first word lacks some cells, name every column with --columns.',
    allowsShortRows: true,
    namesOf: (firstWord, error) => namesOf(firstWord, error, options),
    decode,
    hasSpaceAfter: () => true,
  };
  return readColumns(chunks, dialect, options);
}
