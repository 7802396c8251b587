export type Bound = { readonly atLeast: number } | { readonly atMost: number };

export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly digits: number;
  /** Absent for a figure that is only reported. */
  readonly bound?: Bound;
}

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

/** Prints a table, and makes the process fail if a figure misses its bound. */
export function report(figures: readonly Figure[]): void {
  const width = Math.max(...figures.map(({ name }) => name.length));
  for (const figure of figures) {
    const { name, value, digits } = figure;
    const shown = value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
    console.log(`${name.padEnd(width)}  ${shown.padStart(9)}  ${describeBound(figure)}`.trimEnd());
  }
  if (!figures.every(meetsBound)) process.exitCode = 1;
}
