import fc from 'fast-check';
import { expect, test } from 'vitest';
import { logOddsOf, sigmoid, trainBinaryLogistic } from '../../lib/learning/binary-logistic.ts';

const example = fc.record({
  features: fc.constant(Int32Array.of(0, 1, 2)),
  values: fc
    .array(fc.integer({ min: -4, max: 4 }), { minLength: 3, maxLength: 3 })
    .map((values) => Float32Array.from(values, (value) => value / 4)),
  positive: fc.boolean(),
  offset: fc.integer({ min: -8, max: 8 }),
});

test('the weights are those at which the prior balances the errors', () => {
  const variances = [2, 0.5, 0.1];
  const property = fc.property(fc.array(example, { maxLength: 30 }), (examples) => {
    const weights = trainBinaryLogistic(examples, variances);
    variances.forEach((variance, at) => {
      const pull = examples.reduce(
        (sum, one) => sum + one.values[at] * (Number(one.positive) - sigmoid(logOddsOf(one, weights))),
        0,
      );
      expect(weights[at] / variance).toBeCloseTo(pull, 1);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
