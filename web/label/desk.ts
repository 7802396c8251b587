import type { Answer } from '../../lib/client/index.ts';

export type Lemma = Answer<'getLemma'>;
export type Row = Answer<'concordance'>['rows'][number];

export interface Line extends Row {
  /** The sense chosen here. `sense` is the one that came with a table. */
  readonly label?: string;
  readonly skipped?: boolean;
}

/** How some lines were before a step. */
type Step = readonly { readonly at: number; readonly label?: string; readonly skipped?: boolean }[];

/** The lines in hand. */
export interface Desk {
  readonly lines: readonly Line[];
  readonly cursor: number;
  readonly history: readonly Step[];
  /** The version of the model whose doubts put them in order. */
  readonly model?: string;
}

export const EMPTY_DESK: Desk = { lines: [], cursor: 0, history: [] };

export const isOpen = ({ label, skipped }: Line): boolean => label === undefined && !skipped;

export const contextOf = ({ left, keyword, right }: Pick<Row, 'left' | 'keyword' | 'right'>): string =>
  `${left}\t${keyword}\t${right}`.replace(/[^\S\t]/g, '');

export const byDoubt = (a: Row, b: Row): number => (a.probability ?? 0) - (b.probability ?? 0);

export function moveTo(desk: Desk, at: number): Desk {
  return { ...desk, cursor: Math.max(0, Math.min(desk.lines.length - 1, at)) };
}

/** Labels lines as one step, or skips those given no sense, and goes on to the next open line. */
export function decide(desk: Desk, labels: ReadonlyMap<number, string | undefined>): Desk {
  const step = [...labels.keys()].map((at) => ({ at, label: desk.lines[at].label, skipped: desk.lines[at].skipped }));
  const lines = desk.lines.map((line, at) =>
    labels.has(at) ? { ...line, label: labels.get(at), skipped: labels.get(at) === undefined } : line,
  );
  const ahead = lines.findIndex((line, at) => at >= desk.cursor && isOpen(line));
  const next = ahead >= 0 ? ahead : lines.findIndex(isOpen);
  return { ...desk, lines, cursor: next >= 0 ? next : desk.cursor, history: [...desk.history, step] };
}

export function undo(desk: Desk): Desk {
  const step = desk.history.at(-1);
  if (!step) return desk;
  const lines = [...desk.lines];
  for (const { at, label, skipped } of step) lines[at] = { ...lines[at], label, skipped };
  return { ...desk, lines, cursor: step[0].at, history: desk.history.slice(0, -1) };
}

/** Follows a change made elsewhere, which undo must then not reverse. With no label, the line counts as skipped. */
export function followCorrection(desk: Desk, context: string, label: string | undefined): Desk {
  const at = desk.lines.findIndex((line) => contextOf(line) === context);
  if (at < 0) return desk;
  return {
    ...desk,
    lines: desk.lines.map((line, index) => (index === at ? { ...line, label, skipped: !label } : line)),
    history: desk.history.map((step) => step.filter((was) => was.at !== at)).filter((step) => step.length > 0),
  };
}

/** Gives the open lines fresh predictions and sorts them by doubt. Lines that undo can reach keep their places. */
export function reranked(desk: Desk, fresh: readonly Row[]): Desk {
  const rows = new Map(fresh.map((row) => [contextOf(row), row]));
  const fixed = new Set(desk.history.flat().map(({ at }) => at));
  const moves = (line: Line, at: number): boolean => isOpen(line) && !fixed.has(at);
  const sorted = desk.lines
    .filter(moves)
    .map((line) => ({ ...line, ...rows.get(contextOf(line)) }))
    .sort(byDoubt);
  let taken = 0;
  const lines = desk.lines.map((line, at) => (moves(line, at) ? sorted[taken++] : line));
  return moveTo({ ...desk, lines }, lines.findIndex(isOpen));
}

/** The id of one of the lemma's senses, given in any letter case. */
export function senseNamed({ senses }: Lemma, name: string | undefined): string | undefined {
  return senses.find(({ id }) => id.toLowerCase() === name?.toLowerCase())?.id;
}
