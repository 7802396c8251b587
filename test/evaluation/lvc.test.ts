import { expect, test } from 'vitest';
import { scoreLvcs } from '../../lib/evaluation/lvc.ts';

const full = (...tokens: number[]) => ({ tokens, category: 'LVC.full' as const });

test('only the exact tokens in the same sentence count, whatever the category', () => {
  const gold = [[full(0, 1), full(3, 4, 5)], [full(2)], undefined, [full(7, 8)]];
  const predicted = [
    [{ tokens: [0, 1], category: 'LVC.cause' as const }, full(3, 5)],
    [],
    [full(2)],
    [full(7, 8), full(9)],
  ];
  expect(scoreLvcs(gold, predicted)).toMatchObject({ correct: 2, precision: 40, recall: 50, f1: 400 / 9 });
});

test('a text with no LVC scores 0', () => {
  expect(scoreLvcs([[]], [[]]).f1).toBe(0);
});

test('texts of different lengths are refused', () => {
  expect(() => scoreLvcs([[]], [])).toThrow('0 sentences against 1');
});
