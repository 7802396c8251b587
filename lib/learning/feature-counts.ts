export interface CountedExample {
  /** Distinct feature numbers. */
  readonly sparse: Int32Array;
  /** The share of the example that each class gets. */
  readonly target: ArrayLike<number>;
}

export interface FeatureCounts {
  /** The examples of each class. */
  readonly classSizes: Float64Array;
  /** A row for each feature: the examples of each class that have it. */
  readonly counts: Float64Array;
}

export function countFeatures(examples: readonly CountedExample[], features: number, classes: number): FeatureCounts {
  const classSizes = new Float64Array(classes);
  const counts = new Float64Array(features * classes);
  for (const { sparse, target } of examples) {
    for (let label = 0; label < classes; label++) {
      if (target[label] === 0) continue;
      classSizes[label] += target[label];
      for (const feature of sparse) counts[feature * classes + label] += target[label];
    }
  }
  return { classSizes, counts };
}

export function sum(values: ArrayLike<number>, start: number = 0, end: number = values.length): number {
  let total = 0;
  for (let i = start; i < end; i++) total += values[i];
  return total;
}

export function logPriors(classSizes: Float64Array): Float64Array {
  const total = sum(classSizes);
  return classSizes.map((size) => Math.log(size / total));
}
