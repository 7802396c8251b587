import { buildIndex, type HashIndex, indexEntries } from './hash-index.ts';
import type { VectorData } from './word-vectors.ts';

const CLUSTERS = 128;
/** The most frequent words shape the clusters, and a few more are then sorted into them. */
const SHAPING_WORDS = 8000;
const CLUSTERED_WORDS = 24_000;
const ROUNDS = 6;

function nearest(centres: readonly Float64Array[], values: Int8Array, start: number): number {
  let best = 0;
  let bestOverlap = -Infinity;
  centres.forEach((centre, cluster) => {
    let overlap = 0;
    for (let i = 0; i < centre.length; i++) overlap += centre[i] * values[start + i];
    if (overlap > bestOverlap) [best, bestOverlap] = [cluster, overlap];
  });
  return best;
}

/** From a word's hash to its cluster, by spherical k-means. */
export function clusterWords({ dimensions, index, values }: VectorData): HashIndex {
  const shaping = Math.min(SHAPING_WORDS, values.length / dimensions || 0);
  let clusterOf = (row: number): number | undefined => (row % 37 === 0 && row / 37 < CLUSTERS ? row / 37 : undefined);
  for (let round = 0; round <= ROUNDS; round++) {
    const sums = Array.from({ length: CLUSTERS }, () => new Float64Array(dimensions));
    for (let row = 0; row < shaping; row++) {
      const cluster = clusterOf(row);
      if (cluster !== undefined) for (let i = 0; i < dimensions; i++) sums[cluster][i] += values[row * dimensions + i];
    }
    const centres = sums.map((sum) => {
      const length = Math.hypot(...sum) || 1;
      return sum.map((value) => value / length);
    });
    clusterOf = (row) => nearest(centres, values, row * dimensions);
  }
  const words = [...indexEntries(index)].filter(([, row]) => row < CLUSTERED_WORDS);
  return buildIndex(new Map(words.map(([hash, row]) => [hash, clusterOf(row) ?? 0])));
}
