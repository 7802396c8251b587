import { InputError } from '../document/errors.ts';
import type { WordVectors } from '../learning/word-vectors.ts';
import type { SenseExample } from './examples.ts';
import { describeFeature, type FeatureName } from './feature-names.ts';
import { type FeatureSettings, Features } from './features.ts';
import type { SenseEntry } from './model.ts';
import { VectorFeatures } from './vector-features.ts';

export interface EncodedLine {
  /** Feature numbers. */
  readonly sparse: Int32Array;
  readonly dense: Float32Array;
  /** The right senses share a probability of one. */
  readonly target: Float64Array;
  readonly source: string;
}

/** Numbers the features of one ambiguity's lines. */
export class FeatureTable {
  readonly hashes: number[] = [];
  readonly kinds: number[] = [];
  /** Few names are ever needed, so each is made on request. */
  readonly names: (() => FeatureName)[] = [];
  private readonly numbers: Map<number, number> = new Map();

  numberOf(hash: number): number | undefined {
    return this.numbers.get(hash);
  }

  add(hash: number, kind: number, name: () => FeatureName): number {
    this.numbers.set(hash, this.hashes.length);
    this.kinds.push(kind);
    this.names.push(name);
    return this.hashes.push(hash) - 1;
  }
}

export function encodeLines(
  name: string,
  senses: readonly SenseEntry[],
  examples: readonly SenseExample[],
  settings: FeatureSettings,
  vectors: WordVectors,
  table: FeatureTable,
): EncodedLine[] {
  const features = new Features();
  const vectorFeatures = settings.kinds.includes('vector') ? new VectorFeatures(vectors) : undefined;
  const labels = new Map(senses.map(({ id }, label) => [id, label]));
  return examples.map(({ context, place, sense, alsoRight = [], source }) => {
    if (!labels.has(sense)) {
      throw new InputError(`"${sense}" is not a sense of "${name}". Correct it, or add it to the inventory.`);
    }
    const right = [...new Set([sense, ...alsoRight])].flatMap((id) => labels.get(id) ?? []);
    const target = new Float64Array(senses.length);
    for (const label of right) target[label] = 1 / right.length;

    features.extract(context, place, settings);
    const sparse = features.hashes.slice(0, features.count).map((hash, i) => {
      const [kind, offset] = [features.kinds[i], features.offsets[i]];
      return table.numberOf(hash) ?? table.add(hash, kind, () => describeFeature(context, place, kind, offset));
    });
    vectorFeatures?.extract(context, place, settings.wideWindow);
    return { sparse, dense: vectorFeatures?.values.slice() ?? new Float32Array(0), target, source };
  });
}
