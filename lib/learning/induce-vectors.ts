import { seededRandom } from './random.ts';

export interface InductionSettings {
  /** Words are numbered by falling frequency; the first `words` get a vector, and the first `contexts` describe them. */
  readonly words: number;
  readonly contexts: number;
  readonly window: number;
  readonly dimensions: number;
}

/** Ends a stretch of text in the stream of word numbers. */
export const TEXT_BREAK: number = -1;

const CONTEXT_SMOOTHING = 0.75;
const POWER_ITERATIONS = 4;

interface SparseRow {
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

/** Each word's positive pointwise mutual information with its neighbours, scaled to length one. */
function associationRows(stream: Int32Array, { words, contexts, window }: InductionSettings): SparseRow[] {
  const places = Array.from({ length: words }, (): number[] => []);
  stream.forEach((word, at) => {
    if (word >= 0 && word < words) places[word].push(at);
  });
  const smoothed = Float64Array.from({ length: contexts }, (_, word) => places[word].length ** CONTEXT_SMOOTHING);
  const smoothedTotal = smoothed.reduce((total, count) => total + count, 0);
  const counts = new Float64Array(contexts);
  return places.map((ofWord) => {
    const seen: number[] = [];
    let total = 0;
    for (const at of ofWord) {
      for (let side = -1; side <= 1; side += 2) {
        for (let distance = 1; distance <= window; distance++) {
          const neighbour = stream[at + side * distance] ?? TEXT_BREAK;
          if (neighbour === TEXT_BREAK) break;
          if (neighbour >= contexts) continue;
          if (counts[neighbour] === 0) seen.push(neighbour);
          counts[neighbour] += 1 / Math.sqrt(distance);
          total += 1 / Math.sqrt(distance);
        }
      }
    }
    const information = (context: number): number =>
      Math.log((counts[context] * smoothedTotal) / (total * smoothed[context]));
    const columns = Int32Array.from(seen.filter((context) => information(context) > 0)).sort();
    // Chance meetings have high information, so it is weighed by how often the two met.
    const values = Float32Array.from(columns, (context) => information(context) * Math.log1p(counts[context]));
    for (const context of seen) counts[context] = 0;
    const length = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
    return { columns, values: values.map((value) => value / length) };
  });
}

/** Gram-Schmidt on the columns of a row-major matrix. Returns the length that each column had. */
function orthonormalise(matrix: Float64Array, width: number): Float64Array {
  const lengths = new Float64Array(width);
  for (let column = 0; column < width; column++) {
    const overlaps = new Float64Array(width);
    for (let row = 0; row < matrix.length; row += width) {
      for (let other = column; other < width; other++) overlaps[other] += matrix[row + column] * matrix[row + other];
    }
    lengths[column] = Math.sqrt(overlaps[column]) || 1;
    for (let row = 0; row < matrix.length; row += width) {
      matrix[row + column] /= lengths[column];
      const share = matrix[row + column] / lengths[column];
      for (let other = column + 1; other < width; other++) matrix[row + other] -= overlaps[other] * share;
    }
  }
  return lengths;
}

function project({ columns, values }: SparseRow, basis: Float64Array, width: number): Float64Array {
  const vector = new Float64Array(width);
  for (let i = 0; i < columns.length; i++) {
    for (let k = 0, at = columns[i] * width; k < width; k++) vector[k] += values[i] * basis[at + k];
  }
  return vector;
}

/** Word vectors by a truncated singular value decomposition of the association matrix, found by subspace iteration. */
export function induceVectors(stream: Int32Array, settings: InductionSettings): Float64Array[] {
  const { contexts, dimensions } = settings;
  const rows = associationRows(stream, settings);
  const random = seededRandom(1);
  let basis = Float64Array.from({ length: contexts * dimensions }, () => random() - 0.5);
  let eigenvalues: Float64Array = new Float64Array(dimensions);
  for (let iteration = 0; iteration < POWER_ITERATIONS; iteration++) {
    const next = new Float64Array(basis.length);
    for (const row of rows) {
      const vector = project(row, basis, dimensions);
      for (let i = 0; i < row.columns.length; i++) {
        for (let k = 0, at = row.columns[i] * dimensions; k < dimensions; k++)
          next[at + k] += row.values[i] * vector[k];
      }
    }
    eigenvalues = orthonormalise(next, dimensions);
    basis = next;
  }
  // Dividing by the root of each singular value keeps the first few dimensions from drowning the rest.
  return rows.map((row) => project(row, basis, dimensions).map((value, k) => value / eigenvalues[k] ** 0.25));
}
