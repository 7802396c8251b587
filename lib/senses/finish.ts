import { createClassifier } from '../learning/classifier.ts';
import type { LinearWeights } from '../learning/linear.ts';
import type { EncodedLine, FeatureTable } from './encode.ts';
import { packNames, type SenseModel } from './model.ts';
import { isFromPaper } from './settings.ts';

/** About 80 KB. A large sample may keep more. */
const USUAL_MAX_FEATURES = 3000;

/** Keeps the features that moved the most scores, and packs the weights for use. */
export function finishModel(
  method: string,
  weights: LinearWeights,
  table: FeatureTable,
  lines: readonly Pick<EncodedLine, 'sparse' | 'dense'>[],
  maxFeatures?: number,
): Pick<SenseModel, 'classifier' | 'names' | 'memory'> {
  const classes = weights.bias.length;
  const counts = new Float64Array(table.hashes.length);
  const denseMean = new Float64Array(lines[0].dense.length);
  for (const { sparse, dense } of lines) {
    for (const feature of sparse) counts[feature]++;
    for (let i = 0; i < dense.length; i++) denseMean[i] += dense[i] / lines.length;
  }
  const effects = counts.map((count, feature) => {
    let [least, most] = [Infinity, -Infinity];
    for (let at = feature * classes; at < (feature + 1) * classes; at++) {
      least = Math.min(least, weights.sparse[at]);
      most = Math.max(most, weights.sparse[at]);
    }
    return (most - least) * Math.max(count, 1);
  });
  // The paper's methods keep every feature, as the paper does.
  const kept = [...effects.keys()]
    .filter((feature) => effects[feature] > 0)
    .sort((a, b) => effects[b] - effects[a])
    .slice(0, maxFeatures ?? (isFromPaper(method) ? Infinity : Math.max(USUAL_MAX_FEATURES, 4 * lines.length)));
  return {
    classifier: createClassifier(method === 'decision-list' ? 'strongest' : 'sum', weights, table.hashes, kept),
    names: packNames(kept.map((feature) => table.names[feature]())),
    memory: {
      lines: lines.length,
      shares: Uint8Array.from(kept, (feature) => Math.round(255 * Math.sqrt(counts[feature] / lines.length))),
      denseMean: Int8Array.from(denseMean, (mean) => Math.round(127 * mean)),
    },
  };
}
