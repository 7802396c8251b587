import { expect, test } from 'vitest';
import { verdictOn } from '../../web/train/curve-verdict.ts';

test.each([
  ['oneSense', 1, 200, 100, 100],
  ['tooFew', 2, 10, 50, 100],
  ['ceiling', 2, 200, 90, 98],
  ['rising', 2, 200, 80, 84],
  ['unclear', 2, 25, 80, 84],
  ['flat', 2, 200, 84, 84.5],
])('%s: %i senses, %i labels, from %d to %d', (verdict, senses, tested, before, score) => {
  const report = {
    metric: 'accuracy' as const,
    tested,
    folds: 5,
    score,
    baseline: { method: 'most-frequent-sense', score: 50 },
    confusion: Array.from({ length: senses }, (_, at) => ({ sense: `${at}`, lines: 1, recall: score, takenFor: [] })),
    learningCurve: [before, score].map((score, at) => ({ annotations: 0.4 * tested * (at + 1), score })),
  };
  expect(verdictOn(report)).toBe(verdict);
});
