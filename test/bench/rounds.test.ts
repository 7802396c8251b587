import { expect, test } from 'vitest';
import { compare, scaledSeconds } from '../../bench/rounds.ts';
import { sample, thinned } from '../../bench/texts.ts';

const usage = (seconds: number) => ({ seconds, elapsed: seconds, megabytes: 1 });

test.each([
  ['a pass is not retried', [1, 3], 2, 2],
  ['a noisy round is retried', [4, 4, 1, 9], 2, 3],
  ['a real miss stands', [4, 4, 4, 4, 1], 0.5, 4],
])('%s', (_, ownTimes, ratio, rounds) => {
  const runs = { own: 0, peer: 0 };
  const [figure] = compare(
    {
      jobs: { own: { command: ['own'], words: 1 }, peer: { command: ['peer'], words: 1 } },
      rounds: 2,
      retries: 2,
      figures: ({ own, peer }) => [
        { name: 'ratio', value: peer.best.seconds / own.best.seconds, digits: 1, bound: { atLeast: 1 } },
      ],
    },
    ({ command }) => {
      if (command[0] === 'own') return usage(ownTimes[runs.own++]);
      runs.peer++;
      return usage(2);
    },
  );
  expect(figure.value).toBe(ratio);
  expect(runs).toEqual({ own: rounds, peer: rounds });
});

test("scaling counts a peer's start-up once", () => {
  const summary = (seconds: number, words: number) => ({ best: usage(seconds), worstMegabytes: 1, words });
  expect(scaledSeconds(summary(12, 50_000), summary(2, 0), 1_000_000)).toBeCloseTo(202);
});

test('a thinned sample keeps the mix of the whole', () => {
  const paragraphs = Array.from({ length: 10_000 }, (_, at) => `${at < 3000 ? 'news' : 'tale'}${10_000 + at}`);
  const { text, words } = thinned(sample(paragraphs, Infinity), 10);
  expect(words / 10_000).toBeCloseTo(0.1, 1);
  expect(Number(text.match(/news/g)?.length) / words).toBeCloseTo(0.3, 1);
});
