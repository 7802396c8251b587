import { unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { InputError, LimitError } from '../../document/errors.ts';
import { MAX_SENSE_FILE_BYTES, type SourceFile, tooLarge } from './source.ts';

const MAX_WORKBOOK_CELLS = 20_000_000;

export interface Sheet {
  readonly name: string;
  readonly rows: readonly { readonly line: number; readonly cells: readonly string[] }[];
}

/** A sheet is read as a full grid, so one far-off cell costs as much as all those before it. */
function gridSize(xml: Uint8Array): number {
  let rows = 0;
  let columns = 1;
  for (const [, letters, row] of Buffer.from(xml)
    .toString('latin1')
    .matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** The workbook without compression, so that no part can be larger than it says. */
function withinLimits({ file, bytes }: SourceFile): Buffer {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      size += originalSize;
      if (size > MAX_SENSE_FILE_BYTES) throw tooLarge(file);
      return true;
    },
  });
  if (Object.values(parts).reduce((sum, xml) => sum + gridSize(xml), 0) > MAX_WORKBOOK_CELLS) {
    throw new LimitError(`${file}: the sheets span more than ${MAX_WORKBOOK_CELLS} cells. Save the table as CSV.`);
  }
  return Buffer.from(zipSync(parts, { level: 0 }));
}

function cellText(value: unknown): string {
  return value instanceof Date ? value.toISOString().replace('T00:00:00.000Z', '') : String(value ?? '');
}

export async function readWorkbook(source: SourceFile): Promise<Sheet[]> {
  try {
    const sheets = await readExcelFile(withinLimits(source), { trim: false });
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells, at) => ({ line: at + 1, cells: cells.map(cellText) })),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${source.file}: this is not a readable .xlsx workbook. Save it again as .xlsx or CSV.`);
  }
}
