import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Crf } from '../../lib/learning/crf.ts';
import { bestPath, type ChainScores, Lattice } from '../../lib/learning/crf-lattice.ts';
import { chainLoss, trainCrf } from '../../lib/learning/crf-train.ts';

const LABELS = 3;
const RUNS = { seed: 1, numRuns: 40 };
const numbers = (length: number) =>
  fc
    .array(fc.integer({ min: -300, max: 300 }), { minLength: length, maxLength: length })
    .map((all) => Float64Array.from(all, (n) => n / 100));
const chains = fc.integer({ min: 1, max: 5 }).chain((length) =>
  fc.record({
    labels: fc.constant(LABELS),
    emissions: numbers(length * LABELS),
    transitions: numbers((LABELS + 1) ** 2),
    path: fc.array(fc.nat(LABELS - 1), { minLength: length, maxLength: length }),
  }),
);

const allPaths = (length: number): number[][] =>
  length === 0 ? [[]] : allPaths(length - 1).flatMap((path) => [0, 1, 2].map((label) => [...path, label]));
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

function scoreOf({ emissions, transitions }: ChainScores, path: number[]) {
  const edged = [LABELS, ...path, LABELS];
  const steps = edged.slice(1).map((to, at) => transitions[edged[at] * (LABELS + 1) + to]);
  return sum(steps) + sum(path.map((label, at) => emissions[at * LABELS + label]));
}

describe('a linear-chain CRF', () => {
  it('has the gradient that finite differences give', () => {
    const property = fc.property(chains, (chain) => {
      const { gradient } = chainLoss(chain, chain.path);
      for (const part of ['emissions', 'transitions'] as const) {
        chain[part].forEach((value, at) => {
          const lossAt = (moved: number) =>
            chainLoss({ ...chain, [part]: chain[part].with(at, moved) }, chain.path).loss;
          expect(gradient[part][at]).toBeCloseTo((lossAt(value + 1e-5) - lossAt(value - 1e-5)) / 2e-5, 5);
        });
      }
    });
    fc.assert(property, RUNS);
  });

  it('agrees with listing every path', () => {
    const property = fc.property(chains, (chain) => {
      const paths = allPaths(chain.path.length);
      const mass = (some: number[][]) => sum(some.map((path) => Math.exp(scoreOf(chain, path))));
      const lattice = new Lattice(chain);
      expect(lattice.logPartition).toBeCloseTo(Math.log(mass(paths)), 8);
      expect(scoreOf(chain, [...bestPath(chain)])).toBeCloseTo(
        Math.max(...paths.map((path) => scoreOf(chain, path))),
        8,
      );
      const start = Math.min(1, chain.path.length - 1);
      const run = chain.path.slice(start, start + 2);
      const holding = paths.filter((path) => run.every((label, i) => path[start + i] === label));
      expect(lattice.probabilityOf(start, run)).toBeCloseTo(mass(holding) / mass(paths), 8);
    });
    fc.assert(property, RUNS);
  });

  it('stays finite on a long sequence with large scores', () => {
    const lattice = new Lattice({
      labels: 2,
      emissions: new Float64Array(20_000).fill(900),
      transitions: new Float64Array(9),
    });
    expect(lattice.marginal(5000, 1)).toBeCloseTo(0.5);
  });

  const settings = { labels: 2, epochs: 30, learningRate: 0.3, maxFeatures: 100 };
  const sequence = (...features: number[]) => features.map((feature) => Int32Array.of(feature));

  it('learns what only the transitions can tell', () => {
    const examples = [
      { features: sequence(7, 5, 5), labels: [0, 1, 0] },
      { features: sequence(8, 5, 5), labels: [1, 0, 1] },
    ];
    const crf = new Crf(trainCrf(examples, settings));
    expect([...bestPath(crf.score(sequence(8, 5, 5, 5, 5)))]).toEqual([1, 0, 1, 0, 1]);
    expect([...bestPath(crf.score([]))]).toEqual([]);
  });

  it('keeps what its base knew', () => {
    const pair = (first: number) => [0, 1].map((label) => ({ features: sequence(first + label), labels: [label] }));
    const crf = new Crf(trainCrf(pair(3), settings, trainCrf(pair(1), settings)));
    expect([1, 2, 3, 4].map((feature) => bestPath(crf.score(sequence(feature)))[0])).toEqual([0, 1, 0, 1]);
  });
});
