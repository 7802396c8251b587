import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestClass, type Classifier, createClassifier, score, support } from '../../lib/learning/classifier.ts';
import { assignFolds } from '../../lib/learning/cross-validation.ts';
import { decisionListWeights } from '../../lib/learning/decision-list.ts';
import { naiveBayesWeights } from '../../lib/learning/naive-bayes.ts';
import { calibrationError, fitTemperature, softmax } from '../../lib/learning/temperature.ts';

const repeat = (times: number, label: number, ...features: number[]) =>
  Array.from({ length: times }, () => ({ features: Int32Array.from(features), label }));

const FEATURES = Array.from({ length: 10 }, (_, feature) => feature);
const oneHot = (label, classes) => Array.from({ length: classes }, (_, i) => Number(i === label));
const learner = (combine, learn) => (examples, classes) => {
  const counted = examples.map(({ features, label }) => ({ sparse: features, target: oneHot(label, classes) }));
  const seen = FEATURES.filter((feature) => examples.some(({ features }) => features.includes(feature)));
  return createClassifier(combine, learn(counted, FEATURES.length, classes), FEATURES, seen);
};
const trainNaiveBayes = learner('sum', naiveBayesWeights);
const trainDecisionList = learner('strongest', decisionListWeights);

function scoresOf(classifier: Classifier, ...features: number[]) {
  const scores = new Float64Array(classifier.bias.length);
  score(classifier, Int32Array.from(features), features.length, scores);
  return scores;
}

test("the decision list has the paper's weights", () => {
  const list = trainDecisionList([...repeat(30, 0, 1), ...repeat(14, 1, 2)], 2);
  expect(support(list, 1, 0, 1)).toBeCloseTo(5.7, 1);
  expect(support(list, 2, 1, 0)).toBeCloseTo(4.94, 1);
});

test('one strong feature decides the list, while naive Bayes adds the weak ones up', () => {
  const examples = [...repeat(10, 0, 1), ...repeat(6, 1, 2, 3, 4), ...repeat(4, 1)];
  expect(bestClass(scoresOf(trainDecisionList(examples, 2), 1, 2, 3, 4))).toBe(0);
  expect(bestClass(scoresOf(trainNaiveBayes(examples, 2), 1, 2, 3, 4))).toBe(1);
});

describe.each([
  ['naive Bayes', trainNaiveBayes],
  ['the decision list', trainDecisionList],
])('%s', (_, learn) => {
  test('falls back on the most frequent class', () => {
    expect(bestClass(scoresOf(learn([...repeat(2, 0, 1), ...repeat(5, 1, 2)], 2), 9))).toBe(1);
  });

  test('gives probabilities that sum to 1, and none to a class without examples', () => {
    const features = fc.uniqueArray(fc.integer({ min: 0, max: 9 }));
    const example = fc.record({ features: features.map((list) => Int32Array.from(list)), label: fc.nat(2) });
    fc.assert(
      fc.property(fc.array(example, { minLength: 1 }), features, (examples, query) => {
        const scores = scoresOf(learn(examples, 4), ...query);
        softmax(scores, 4, 2);
        expect(scores.reduce((a, b) => a + b)).toBeCloseTo(1);
        expect(scores[3]).toBe(0);
      }),
      { seed: 1 },
    );
  });
});

test('a group stays in one fold', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20).map(String)), (groups) => {
      const folds = assignFolds(groups, 10, 1);
      expect(folds).toEqual(groups.map((group) => folds[groups.indexOf(group)]));
      expect(new Set(folds).size).toBe(Math.min(10, new Set(groups).size));
    }),
    { seed: 1 },
  );
});

test('the temperature brings confidence down to accuracy', () => {
  const heldOut = Array.from({ length: 1000 }, (_, i) => ({
    scores: Float64Array.of(10, 0),
    target: oneHot(Number(i % 5 === 0), 2),
  }));
  expect(1 / (1 + Math.exp(-10 / fitTemperature(heldOut, 4)))).toBeCloseTo(0.8, 1);
  expect(fitTemperature([], 4)).toBe(4);
  expect(calibrationError([true, false].map((right) => ({ probability: 0.9, right })))).toBeCloseTo(0.4);
});
