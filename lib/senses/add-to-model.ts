import { bestClass } from '../learning/classifier.ts';
import { indexEntries } from '../learning/hash-index.ts';
import { type LinearInput, type LinearWeights, linearScores } from '../learning/linear.ts';
import { type LogisticExample, trainLogistic } from '../learning/logistic.ts';
import { seededRandom } from '../learning/random.ts';
import { softmax } from '../learning/temperature.ts';
import type { WordVectors } from '../learning/word-vectors.ts';
import { encodeLines, FeatureTable } from './encode.ts';
import type { SenseExample } from './examples.ts';
import { finishModel } from './finish.ts';
import { problemOf } from './fit.ts';
import { type SenseEntry, type SenseModel, unpackNames } from './model.ts';
import { BLOCKS } from './vector-features.ts';

const MAX_IMAGINED_LINES = 300;
/** A new sense starts this far below the others. */
const NEW_SENSE_BIAS = -2;
/** Up to this many lines are taken for corrections, and each is insisted on until the model agrees with it. */
const FEW_LINES = 30;
const INSISTING_ROUNDS = 5;

function tableOf(base: SenseModel): FeatureTable {
  const table = new FeatureTable();
  const names = unpackNames(base.names);
  const rows = [...indexEntries(base.classifier.index)].sort((a, b) => a[1] - b[1]);
  for (const [hash, row] of rows) table.add(hash, base.names.kinds[row], () => names[row]);
  return table;
}

/** The base's weights at temperature one, with room for more features and senses. */
function widen({ classifier, temperature }: SenseModel, features: number, classes: number): LinearWeights {
  const known = classifier.bias.length;
  const sparse = new Float64Array(features * classes);
  classifier.weights.forEach((weight, at) => {
    sparse[Math.floor(at / known) * classes + (at % known)] = (weight * classifier.scale) / temperature;
  });
  const dense = new Float64Array((classifier.dense.length / known) * classes);
  dense.set(Float64Array.from(classifier.dense, (weight) => (weight * classifier.denseScale) / temperature));
  const bias = Float64Array.from({ length: classes }, (_, label) =>
    Number.isFinite(classifier.bias[label]) ? classifier.bias[label] / temperature : NEW_SENSE_BIAS,
  );
  return { sparse, dense, bias };
}

/** Random lines with the same feature frequencies as those that the base learnt from. */
function imagineLines({ memory }: SenseModel): LinearInput[] {
  const random = seededRandom(1);
  const spread = Math.sqrt((12 * BLOCKS * 0.6) / memory.denseMean.length);
  return Array.from({ length: Math.min(memory.lines, MAX_IMAGINED_LINES) }, () => ({
    sparse: Int32Array.from(memory.shares.keys()).filter((row) => random() < (memory.shares[row] / 255) ** 2),
    dense: Float32Array.from(memory.denseMean, (mean) => mean / 127 + spread * (random() - 0.5)),
  }));
}

const plus = (a: Float64Array, b: Float64Array): Float64Array => a.map((value, i) => value + b[i]);

/**
 * Learns a correction to the base's weights. The base's own lines are not at hand, so imagined ones, labelled by the
 * base, stand in for them: without those, a few lines of one sense would pull every line towards it.
 */
export function addToModel(
  base: SenseModel,
  name: string,
  senses: readonly SenseEntry[],
  examples: readonly SenseExample[],
  vectors: WordVectors,
): SenseModel {
  const classes = senses.length;
  const table = tableOf(base);
  const lines = encodeLines(name, senses, examples, base.features, vectors, table);
  const start = widen(base, table.hashes.length, classes);
  const scoresOf = (weights: LinearWeights, { sparse, dense }: LinearInput): Float64Array => {
    const scores = new Float64Array(classes);
    linearScores(weights, { sparse, dense }, scores);
    return scores;
  };
  const imagined = imagineLines(base).map((line): LogisticExample => {
    const offset = scoresOf(start, line);
    const target = offset.map((score, label) => (Number.isFinite(base.classifier.bias[label]) ? score : -Infinity));
    softmax(target, classes, 1);
    return { ...line, offset, target, weight: 1 };
  });
  const real = lines.map(({ sparse, dense, target }) => ({
    sparse,
    dense,
    offset: scoresOf(start, { sparse, dense }),
    target,
    weight: 1,
  }));
  const problem = problemOf(table, lines[0].dense.length, classes);

  // The imagined lines are right from the start, and must not hide that the real ones are not.
  const tolerance = (0.02 * real.length) / (real.length + imagined.length);
  let weights = start;
  for (let round = 0; round < INSISTING_ROUNDS; round++) {
    const change = trainLogistic([...imagined, ...real], problem, tolerance);
    weights = {
      sparse: plus(start.sparse, change.sparse),
      dense: plus(start.dense, change.dense),
      bias: plus(start.bias, change.bias),
    };
    const isUnheeded = (line: LogisticExample): boolean => {
      const scores = scoresOf(weights, line);
      softmax(scores, classes, 1);
      return line.target[bestClass(scores)] === 0 || scores[bestClass(scores)] < 0.6 * line.target[bestClass(scores)];
    };
    const unheeded = real.length <= FEW_LINES ? real.filter(isUnheeded) : [];
    if (unheeded.length === 0) break;
    for (const line of unheeded) line.weight *= 3;
  }
  const room = base.memory.shares.length + Math.min(100 * lines.length, Math.max(2000, 4 * lines.length));
  return {
    ...base,
    name,
    senses,
    temperature: 1,
    ...finishModel(base.method, weights, table, [...imagined, ...lines], room),
  };
}
