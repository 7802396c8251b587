import type { LvcScore } from './lvc.ts';
import type { LvcBreakdown } from './lvc-breakdown.ts';
import { type Cell, formatTable } from './table.ts';

export interface PaperRow extends LvcScore {
  readonly method: string;
  /** The same rules, and the syntax rule too. */
  readonly withSyntax?: LvcScore;
}

const MEASURES: readonly string[] = ['precision', 'recall', 'F1'];

const measures = (score?: LvcScore): Cell[] => (score ? [score.precision, score.recall, score.f1] : []);

export function formatLvcBreakdown(scores: LvcBreakdown): string {
  const parts: [string, LvcScore | null][] = [
    ['all LVCs', scores],
    ...Object.entries(scores.categories),
    ['token-based', scores.tokenBased],
    ['discontinuous', scores.discontinuous],
    ['unseen', scores.unseen],
  ];
  const rows = parts.flatMap(([name, score]) =>
    score ? [[name, `${score.gold}`, `${score.predicted}`, `${score.correct}`, ...measures(score)]] : [],
  );
  const { calibrationError } = scores;
  const calibration = calibrationError === null ? '' : `\nCalibration error: ${calibrationError.toFixed(2)} points\n`;
  return formatTable(['', 'gold', 'predicted', 'correct', ...MEASURES], rows) + calibration;
}

export function formatPaperRows(rows: readonly PaperRow[]): string {
  return formatTable(
    ['method', ...MEASURES, 'with syntax: precision', 'recall', 'F1'],
    rows.map((row) => [row.method, ...measures(row), ...measures(row.withSyntax)]),
  );
}
