export type Bound = { readonly atLeast: number } | { readonly atMost: number };

export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly digits: number;
  /** Absent for a figure that is only reported. */
  readonly bound?: Bound;
}

/** A figure that could not be measured here, and why. It neither passes nor fails. */
export interface Skipped {
  readonly name: string;
  readonly skipped: string;
}

export type Row = Figure | Skipped;

/** A figure that is not a number meets no bound. */
export function meetsBound({ value, bound }: Figure): boolean {
  if (!bound) return true;
  return Number.isFinite(value) && ('atLeast' in bound ? value >= bound.atLeast : value <= bound.atMost);
}

function describeBound(figure: Figure): string {
  const { bound } = figure;
  if (!bound) return '';
  const limit = 'atLeast' in bound ? `at least ${bound.atLeast}` : `at most ${bound.atMost}`;
  return `${meetsBound(figure) ? 'ok  ' : 'FAIL'}  ${limit}`;
}

function describe(row: Row): string {
  if ('skipped' in row) return `${'skipped'.padStart(9)}  ${row.skipped}`;
  const shown = row.value.toLocaleString('en', {
    minimumFractionDigits: row.digits,
    maximumFractionDigits: row.digits,
  });
  return `${shown.padStart(9)}  ${describeBound(row)}`.trimEnd();
}

/** Prints a table, and makes the process fail if a figure misses its bound. */
export function report(rows: readonly Row[]): void {
  const width = Math.max(...rows.map(({ name }) => name.length));
  for (const row of rows) console.log(`${row.name.padEnd(width)}  ${describe(row)}`);
  if (!rows.every((row) => 'skipped' in row || meetsBound(row))) process.exitCode = 1;
}
