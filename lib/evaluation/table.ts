/** A number is shown with two decimals, and null as a dash. */
export type Cell = string | number | null;

function formatCell(cell: Cell): string {
  return typeof cell === 'number' ? cell.toFixed(2) : (cell ?? '-');
}

/** Aligned plain text: the first column to the left, the others to the right. */
export function formatTable(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const lines = [header, ...rows].map((row) => header.map((_, column) => formatCell(row[column] ?? null)));
  const widths = header.map((_, column) => lines.reduce((width, line) => Math.max(width, line[column].length), 0));
  const align = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return lines.map((line) => `${line.map(align).join('  ').trimEnd()}\n`).join('');
}
