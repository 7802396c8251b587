import { expect, test, vi } from 'vitest';
import { calibrationError, confusionOf, scoreSenses } from '../../lib/evaluation/senses.ts';
import { settingsFor } from '../../lib/senses/settings.ts';
import { evaluateSenses, type SenseEvaluation } from '../../lib/service/senses/evaluate-senses.ts';

test('micro counts lines, macro lemmas, and any of the answers is right', () => {
  const outcomes = [
    { right: ['a'], predicted: 'a', kind: 'form' },
    { right: ['b', 'a'], predicted: 'a', kind: 'form' },
    { right: ['b'], predicted: 'a', kind: 'wide' },
    { right: ['c'], predicted: 'c', kind: 'form' },
  ];
  expect(
    scoreSenses([
      { majority: 'a', outcomes },
      { majority: 'x', outcomes: [{ right: ['x'] }] },
    ]),
  ).toEqual({
    micro: 60,
    macro: 37.5,
    calibrationError: null,
    minorityRecall: { lines: 2, micro: 50, macro: 50 },
    decidedBy: [
      { kind: 'form', lines: 3, accuracy: 100 },
      { kind: 'wide', lines: 1, accuracy: 0 },
    ],
  });
  expect(confusionOf(outcomes)[0]).toEqual({ sense: 'b', lines: 2, recall: 50, takenFor: [{ sense: 'a', lines: 1 }] });
});

test('calibration errors of opposite sign cancel only within a bin', () => {
  const said = (probability: number, predicted: string) => ({ right: ['a'], predicted, probability });
  expect(calibrationError([said(0.5, 'a'), said(0.5, 'b')])).toBe(0);
  expect(calibrationError([said(0.6, 'a'), said(1, 'b')])).toBeCloseTo(0.7);
});

const lines = (sense: string, before: string, count: number, source?: string) =>
  Array.from({ length: count }, (_, i) => ({
    lemma: 'bank',
    sense,
    left: `On day ${i} we saw the ${before} `,
    keyword: 'bank',
    right: '.',
    source,
  }));
const evaluate = (given: Partial<SenseEvaluation>) =>
  evaluateSenses({ lang: 'en', lines: [], methods: [settingsFor('decision-list')], folds: 10, seed: 1, ...given });

test('a learner beats the most frequent sense, and the seed fixes the result', async () => {
  const given = { lines: [...lines('money', 'savings', 15), ...lines('shore', 'river', 5)] };
  const report = await evaluate(given);
  expect(report).toMatchObject({
    lines: 20,
    methods: { 'most-frequent': { micro: 75 }, 'decision-list': { micro: 100 } },
  });
  expect(await evaluate(given)).toEqual(report);
});

test('letter case makes no new sense or lemma, as in training', async () => {
  const clean = [...lines('money', 'savings', 6), ...lines('shore', 'river', 4)];
  const typed = clean.map((line, at) => (at % 2 ? { ...line, lemma: 'Bank', sense: line.sense.toUpperCase() } : line));
  expect(await evaluate({ lines: typed })).toEqual(await evaluate({ lines: clean }));
});

test('a source stays in one fold, and extra lines are trained on but never tested', async () => {
  const given = [
    ...lines('money', 'savings', 4, 'a'),
    ...lines('money', 'central', 4, 'b'),
    ...lines('shore', 'muddy river', 2, 'c'),
  ];
  const without = await evaluate({ lines: given });
  expect(without.methods['decision-list'].minorityRecall).toEqual({ lines: 2, micro: 0, macro: 0 });
  const extra = await evaluate({ lines: given, extra: [...lines('shore', 'river', 9), ...given] });
  expect(extra).toMatchObject({
    lines: 10,
    extraLines: 9,
    methods: { 'decision-list': { minorityRecall: { micro: 100 } } },
  });
  expect(extra.methods['most-frequent']).toEqual(without.methods['most-frequent']);
});

test('a test lemma that was never trained counts as wrong, with a message', async () => {
  const warn = vi.fn();
  const [line] = lines('money', 'central', 1);
  const report = await evaluate({
    lines: lines('money', 'savings', 1),
    test: [line, { ...line, lemma: 'shore' }],
    warn,
  });
  expect(report.methods['decision-list'].micro).toBe(50);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('count as wrong: shore'));
});

test('lines without labels are refused', async () => {
  await expect(evaluate({ lines: [{ lemma: 'a', left: '', keyword: 'a', right: '' }] })).rejects.toThrow(
    '"sense" column',
  );
});
