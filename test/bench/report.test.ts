import { afterEach, expect, test, vi } from 'vitest';
import { report } from '../../bench/report.ts';
import { sample } from '../../bench/texts.ts';

afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
});

test.each([
  [95, { atLeast: 95 }, true],
  [94.999, { atLeast: 95 }, false],
  [400, { atMost: 400 }, true],
  [401, { atMost: 400 }, false],
  [Number.NaN, { atLeast: 0 }, false],
  [Number.POSITIVE_INFINITY, { atLeast: 0 }, false],
])('%d against %o passes: %s', (value, bound, passes) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  report([{ name: 'figure', value, digits: 1, bound }]);
  expect(log.mock.calls[0][0]).toContain(passes ? 'ok' : 'FAIL');
  expect(process.exitCode).toBe(passes ? undefined : 1);
});

test('a sample repeats no paragraph and does not count punctuation', () => {
  expect(sample(['one , two', '', ' one , two', 'three', 'four'], 3)).toEqual({
    text: 'one , two\n\nthree\n',
    words: 3,
  });
});
