import { errorAtLine, InputError, LimitError } from '../../document/errors.ts';
import { parseRows, type Row } from './delimited.ts';
import { cleanLabel } from './fields.ts';
import { LINE_BREAK, type SourceFile, textOf } from './source.ts';

const MAX_TABLE_ROWS = 1_000_000;
const MAX_TABLE_COLUMNS = 200;
const MAX_TITLE_ROWS = 50;
const DELIMITERS = ['\t', ';', ',', '|'];

export interface Table<Column extends string = string> {
  readonly file: string;
  /** As the file spells it. Every row is as wide. */
  readonly header: readonly string[];
  /** Where each known column is, or -1. */
  readonly columns: Readonly<Record<Column, number>>;
  readonly rows: readonly Row[];
  /** Undefined for a workbook. */
  readonly delimiter?: string;
}

export interface TableSchema<Column extends string> {
  /** Each column's names, in lower case and without separators. The first that the header has is taken. */
  readonly names: Readonly<Record<Column, readonly string[]>>;
  readonly required: readonly Column[];
  /** A column that will do in place of the required ones. */
  readonly instead?: Column;
}

type Schema = TableSchema<string>;

export function columnName(cell: string): string {
  return cleanLabel(cell)
    .toLowerCase()
    .replace(/[\s"_-]/g, '');
}

const isBlank = (cell: string): boolean => cell.trim() === '';

function missingFrom(cells: readonly string[], { names, required, instead }: Schema): string[] {
  const given = cells.slice(0, MAX_TABLE_COLUMNS).map(columnName);
  const has = (column: string): boolean => names[column].some((name) => given.includes(name));
  const missing = required.filter((column) => !has(column));
  return instead && has(instead) && given.length > 1 && missing.length === required.length ? [] : missing;
}

function noHeader(file: string, candidates: readonly (readonly string[])[], schema: Schema): InputError {
  const [missing = schema.required] = candidates
    .map((cells) => missingFrom(cells, schema))
    .sort((a, b) => a.length - b.length);
  const cause =
    missing.length < schema.required.length ? `the header has no column "${missing[0]}"` : 'there is no header';
  const remedy = candidates.some((cells) => cells[0]?.includes('\0'))
    ? 'The file looks like UTF-16: add --encoding utf-16le.'
    : `Name the columns ${schema.required.join(', ')} in the first row, or give the file's format with --from.`;
  if (candidates.some((cells) => cells.includes('form'))) {
    return new InputError(`${file}: ${cause}. Its "form" column suggests emtsv: to tag that, add --from emtsv.`);
  }
  return new InputError(`${file}: ${cause}. ${remedy}`);
}

function toTable<Column extends string>(
  file: string,
  [first, ...body]: readonly Row[],
  schema: TableSchema<Column>,
): Table<Column> {
  const header = [...first.cells];
  while (isBlank(header[header.length - 1])) header.pop();
  if (body.length > MAX_TABLE_ROWS || first.cells.length > MAX_TABLE_COLUMNS) {
    throw new LimitError(
      `${file}: a table may have ${MAX_TABLE_ROWS} rows and ${MAX_TABLE_COLUMNS} columns. Split it.`,
    );
  }
  const given = header.map(columnName);
  const columns = Object.entries<readonly string[]>(schema.names).map(([column, names]) => {
    const name = names.find((name) => given.includes(name));
    if (name === undefined) return [column, -1];
    if (given.indexOf(name) === given.lastIndexOf(name)) return [column, given.indexOf(name)];
    throw errorAtLine(file, first.line, `two columns are named "${name}". Rename one.`);
  });
  // Files that were joined repeat their header.
  const isHeader = (cells: readonly string[]): boolean =>
    given.every((name, at) => columnName(cells[at] ?? '') === name);
  const filled = body.filter(({ cells }) => !cells.every(isBlank) && !isHeader(cells));
  while (header.length < first.cells.length && filled.some(({ cells }) => !cells.slice(header.length).every(isBlank)))
    header.push('');
  const rows = filled.map(({ line, cells }) => {
    if (cells.slice(header.length).every(isBlank)) return { line, cells: header.map((_, at) => cells[at] ?? '') };
    const remedy = 'A cell probably holds the separator: remove it, or in CSV put the cell in quotes.';
    throw errorAtLine(file, line, `expected ${header.length} columns but found ${cells.length}. ${remedy}`);
  });
  return { file, header, columns: Object.fromEntries(columns), rows };
}

/** The table under the first row that names the required columns, in delimited text or a workbook. */
export async function readTable<Column extends string>(
  source: SourceFile,
  schema: TableSchema<Column>,
): Promise<Table<Column>> {
  const { file, bytes } = source;
  const tried: (readonly string[])[] = [];
  const isHeader = (cells: readonly string[]): boolean => {
    tried.push(cells);
    return missingFrom(cells, schema).length === 0;
  };
  if (/\.xlsx(\.gz)?$/i.test(file) || bytes.toString('latin1', 0, 4) === 'PK\x03\x04') {
    const { readWorkbook } = await import('./workbook.ts');
    const tables = (await readWorkbook(source)).flatMap(({ name, rows }) => {
      const start = rows.slice(0, MAX_TITLE_ROWS).findIndex(({ cells }) => isHeader(cells));
      return start < 0 ? [] : [{ name, rows: rows.slice(start) }];
    });
    if (tables.length === 0) throw noHeader(file, tried, schema);
    if (tables.length === 1) return toTable(file, tables[0].rows, schema);
    const names = tables.map(({ name }) => `"${name}"`).join(', ');
    throw new InputError(`${file}: the sheets ${names} each hold a table. Join them, or save each as its own file.`);
  }
  const lines = (await textOf(source)).split(LINE_BREAK, 2 * MAX_TABLE_ROWS + 1);
  if (lines.length > 2 * MAX_TABLE_ROWS)
    throw new LimitError(`${file}: a table may have ${MAX_TABLE_ROWS} rows. Split it.`);
  for (const [start, line] of lines.slice(0, MAX_TITLE_ROWS).entries()) {
    const delimiter = DELIMITERS.find((delimiter) => isHeader(line.split(delimiter, MAX_TABLE_COLUMNS)));
    if (delimiter === undefined) continue;
    const rows = parseRows(lines.slice(start), delimiter, start, file);
    return { ...toTable(file, rows, schema), delimiter };
  }
  throw noHeader(file, tried, schema);
}
