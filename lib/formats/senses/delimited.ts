import { CsvError, parse } from 'csv-parse/sync';
import { errorAtLine, InputError } from '../../document/errors.ts';

/** What a spreadsheet would run. An apostrophe before it keeps it text, and is no part of the value. */
export const FORMULA: RegExp = /^'*"?[=+\-@\t\r]/;

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

const unescaped = (cell: string): string => (cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell);

function parseQuoted(lines: readonly string[], delimiter: string, skipped: number, file: string): Row[] {
  const rows: Row[] = [];
  let line = skipped + 1;
  try {
    parse(lines.join('\n'), {
      delimiter,
      ltrim: delimiter !== '\t' && lines[0].includes(`${delimiter} `),
      relax_column_count: true,
      relax_quotes: true,
      on_record: (cells, context) => {
        rows.push({ line, cells: cells.map(unescaped) });
        line = skipped + context.lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw errorAtLine(file, line, 'a quotation mark opens a cell and none closes it. Double each one inside a cell.');
  }
  return rows;
}

/** A spreadsheet quotes a cell that holds quotation marks, even in tab-separated text. */
function unquoted(cell: string): string {
  if (cell.length < 4 || cell[0] !== '"' || !cell.endsWith('"')) return cell;
  const parts = cell.slice(1, -1).split('""');
  return parts.length > 1 && !parts.some((part) => part.includes('"')) ? parts.join('"') : cell;
}

function areEven(rows: readonly Row[]): boolean {
  return rows.every(({ cells }) => cells.length === rows[0].cells.length || cells.join('').trim() === '');
}

/** The rows from the header on. Tab-separated text is unquoted, unless only quotes make its rows equally wide. */
export function parseRows(lines: readonly string[], delimiter: string, skipped: number, file: string): Row[] {
  if (delimiter !== '\t' || lines[0].includes('"') || /\.csv(\.gz)?$/i.test(file)) {
    return parseQuoted(lines, delimiter, skipped, file);
  }
  const rows = lines.map((text, at) => ({
    line: skipped + at + 1,
    cells: text.split('\t').map((cell) => unescaped(unquoted(cell))),
  }));
  if (areEven(rows)) return rows;
  try {
    const quoted = parseQuoted(lines, delimiter, skipped, file);
    return areEven(quoted) ? quoted : rows;
  } catch (error) {
    if (error instanceof InputError) return rows;
    throw error;
  }
}
