import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mix } from '../../lib/document/hash.ts';
import { Choice, NO_CLASS, OWN_SALT } from '../../lib/learning/choice.ts';
import { KERNELS } from '../../lib/learning/kernels/binary.ts';
import { seededRandom } from '../../lib/learning/random.ts';
import { ThreeWayScorer } from '../../lib/learning/three-way.ts';
import { ThreeWayLearner } from '../../lib/learning/three-way-learner.ts';
import { assembleKernels } from '../../scripts/kernels.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

it('the binary is made from the source beside it', async () => {
  expect(KERNELS).toBe(await assembleKernels());
});

it('a choice sums the weights of its features, also where a row wraps round the table', () => {
  const values = fc.array(fc.integer(), { maxLength: 48 });
  const candidate = fc.record({ coarse: fc.nat(60), fine: fc.integer({ min: NO_CLASS, max: 300 }), own: values });
  const table = fc.int8Array({ minLength: 64, maxLength: 64 });
  fc.assert(
    fc.property(table, values, fc.array(candidate, { minLength: 1 }), (table, shared, candidates) => {
      const choice = new Choice({ table, scale: 0.5 });
      choice.shared.set(shared);
      choice.start(shared.length);
      for (const { coarse, fine, own } of candidates) {
        choice.own.set(own, choice.ownEnd);
        choice.addCandidate(coarse, fine, 1, own.length);
      }
      choice.decide();
      const weigh = (values, salt, offset) =>
        sum(values.map((value, i) => table[(mix(salt + i, value) + offset) & 63]));
      const expected = candidates.map(
        ({ coarse, fine, own }) =>
          1 +
          0.5 * (weigh(shared, 0, coarse) + (fine === NO_CLASS ? 0 : weigh(shared, 0, fine)) + weigh(own, OWN_SALT, 0)),
      );
      expect([...choice.scores.subarray(0, candidates.length)]).toEqual(expected);
    }),
    { seed: 1 },
  );
});

it('the hidden layer learns what no sum of single features can, and the kernel applies it', () => {
  const random = seededRandom(1);
  const learner = new ThreeWayLearner(14, 0.1, random);
  const pairs = [0, 1, 2].flatMap((a) => [0, 1, 2].map((b) => [a, b]));
  const inputOf = (pair) => ({ conjunctions: Int32Array.of(0), singles: Int32Array.of(...pair, ...pair, ...pair) });
  const scores = new Float64Array(3);
  for (let step = 0; step < 9000; step++) {
    const [a, b] = pairs[step % 9];
    learner.score(inputOf([a, b]), scores);
    const odds = scores.map(Math.exp);
    learner.learn(odds.map((odd, label) => Number(label === (a + b) % 3) - odd / sum(odds)));
  }
  const scorer = new ThreeWayScorer(learner.finish(), inputOf([0, 0]));
  for (const [a, b] of pairs) {
    scorer.singles.set(inputOf([a, b]).singles);
    scorer.score(scores);
    expect(scores.indexOf(Math.max(...scores))).toBe((a + b) % 3);
  }
});
