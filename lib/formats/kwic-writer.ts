import { LimitError } from '../document/errors.ts';
import type { SenseLine } from '../document/sense-line.ts';
import { FORMULA } from './senses/delimited.ts';
import type { Output } from './writer.ts';

const MAX_WORKBOOK_CELL_LENGTH = 32_767;

export type Cell = string | number;

export interface KwicTable {
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** The separator of the table that this one was read from. CSV keeps it, and so does standard output. */
  readonly delimiter?: string;
}

export function tableOfLines(lines: readonly SenseLine[]): KwicTable {
  const header = ['lemma', 'pos', 'sense', 'left', 'keyword', 'right', 'source'] as const;
  return { header, rows: lines.map((line) => header.map((column) => line[column] ?? '')) };
}

async function workbookOf(rows: KwicTable['rows'], path: string): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const tooLong = rows.findIndex((row) => row.some((cell) => String(cell).length > MAX_WORKBOOK_CELL_LENGTH));
  if (tooLong >= 0) {
    throw new LimitError(
      `${path}: a cell of row ${tooLong + 1} is over a workbook's ${MAX_WORKBOOK_CELL_LENGTH} characters. Write .csv or .tsv.`,
    );
  }
  return writeExcelFile(rows.map((row) => row.map((cell) => (cell === '' ? null : cell)))).toBuffer();
}

function inertCell(cell: Cell): Cell {
  return typeof cell === 'string' && FORMULA.test(cell) && !/^-\d+([.,]\d+)?$/.test(cell) ? `'${cell}` : cell;
}

/** The content of the file that `path` names: a workbook, CSV or unquoted tab-separated text. No path: standard output. */
export async function* writeKwic(
  { header, rows, delimiter = '\t' }: KwicTable,
  path: string = '',
): AsyncGenerator<Output> {
  const extension = /\.(xlsx|csv|tsv)(?:\.gz)?$/.exec(path.toLowerCase())?.[1] ?? (delimiter === '\t' ? 'tsv' : 'csv');
  const all = [header, ...rows];
  if (extension === 'xlsx') yield await workbookOf(all, path);
  else if (extension === 'csv') {
    const { stringify } = await import('csv-stringify/sync');
    // Without a byte order mark, Excel does not take a file for UTF-8.
    const options = { delimiter: delimiter === '\t' ? ',' : delimiter, bom: path !== '', quoted_match: /[;,\t\r]/ };
    yield stringify(
      all.map((row) => row.map(inertCell)),
      options,
    );
  } else {
    for (const row of all)
      yield `${row.map((cell) => inertCell(String(cell).replace(/[\t\r\n]+/g, ' '))).join('\t')}\n`;
  }
}
