import { InputError } from '../../document/errors.ts';
import { cleanLabel, cleanLemma, parsePos, spaced } from './fields.ts';
import type { LocatedLine, SourceFile } from './source.ts';
import { readTable, type Table, type TableSchema } from './table.ts';

type KwicColumn = 'lemma' | 'pos' | 'sense' | 'left' | 'keyword' | 'right' | 'text' | 'source';

const KWIC: TableSchema<KwicColumn> = {
  names: {
    lemma: ['lemma'],
    pos: ['pos', 'upos'],
    sense: ['sense'],
    left: ['left', 'leftcontext', 'contextbefore'],
    keyword: ['keyword', 'kwic', 'hit', 'node', 'queryitem'],
    right: ['right', 'rightcontext', 'contextafter'],
    text: ['text'],
    source: ['source', 'reference'],
  },
  required: ['left', 'keyword', 'right'],
  instead: 'text',
};

const STRUCTURE_MARKS = / ?(?:<\/?(?:s|p|doc|coll)(?: [^<>]{0,500})?> ?)+/g;
const GLUE = / ?<g ?\/> ?/g;

function withoutMarks(cell: string): string {
  if (!cell.includes('<')) return cell;
  const space = (marks: string, at: number, text: string): string =>
    at === 0 || at + marks.length === text.length ? '' : ' ';
  return cell.replace(GLUE, '').replace(STRUCTURE_MARKS, space);
}

function splitAtBrackets(text: string, location: string): string[] {
  const parts = /^([^[\]]*)\[([^[\]]*)\]([^[\]]*)$/.exec(text);
  if (parts) return parts.slice(1);
  throw new InputError(`${location}: the text needs one keyword in [square brackets]. For raw text, add --from text.`);
}

/** One line for each row of the table. `lemma` serves the rows that name none. */
export async function readKwic(
  source: SourceFile,
  lemma: string = '',
): Promise<{ lines: LocatedLine[]; table: Table }> {
  const table = await readTable(source, KWIC);
  const lines = table.rows.map(({ line, cells }): LocatedLine => {
    const location = `${source.file}:${line}`;
    const cell = (column: KwicColumn): string => cells[table.columns[column]] ?? '';
    const parts = table.columns.keyword < 0 ? splitAtBrackets(cell('text'), location) : KWIC.required.map(cell);
    const [left, keyword, right] = parts.map(withoutMarks);
    const text = spaced(left.trimStart(), keyword, right.trimEnd());
    if (text.keyword === '') throw new InputError(`${location}: the keyword is empty. Fill it in or remove the row.`);
    const name = cleanLemma(cell('lemma')) || cleanLemma(lemma);
    if (name === '') throw new InputError(`${location}: there is no lemma. Fill in a "lemma" column, or add --lemma.`);
    return {
      lemma: name,
      pos: parsePos(cell('pos'), location),
      sense: cleanLabel(cell('sense')) || undefined,
      ...text,
      source: cleanLabel(cell('source')) || undefined,
      location,
    };
  });
  return { lines, table };
}
