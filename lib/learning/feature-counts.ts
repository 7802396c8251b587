import type { Example } from './classifier.ts';

export interface FeatureCounts {
  /** The examples of each class. */
  readonly classSizes: number[];
  /** For each feature, the examples of each class that have it. */
  readonly byFeature: Map<number, number[]>;
}

export function countFeatures(examples: readonly Example[], classes: number): FeatureCounts {
  const classSizes = new Array<number>(classes).fill(0);
  const byFeature = new Map<number, number[]>();
  for (const { features, label } of examples) {
    classSizes[label]++;
    for (const feature of features) {
      let counts = byFeature.get(feature);
      if (!counts) {
        counts = new Array<number>(classes).fill(0);
        byFeature.set(feature, counts);
      }
      counts[label]++;
    }
  }
  return { classSizes, byFeature };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function logPriors(classSizes: readonly number[]): number[] {
  const total = sum(classSizes);
  return classSizes.map((size) => Math.log(size / total));
}
