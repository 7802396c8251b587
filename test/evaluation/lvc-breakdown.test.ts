import { expect, it } from 'vitest';
import { breakDownLvcs } from '../../lib/evaluation/lvc-breakdown.ts';

const lvc = (at: number, probability?: number) => ({ tokens: [at], category: 'LVC.full' as const, probability });

it('measures calibration as the gap between probability and precision in each bin', () => {
  const gold = [[lvc(0), lvc(2)]];
  expect(breakDownLvcs(gold, [[lvc(0, 0.5), lvc(1, 0.5)]]).calibrationError).toBe(0);
  expect(breakDownLvcs(gold, [[lvc(0, 0.6), lvc(1, 1)]]).calibrationError).toBeCloseTo(70);
});
