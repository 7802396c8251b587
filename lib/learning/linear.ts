/** What every learner of a linear classifier gives. */
export interface LinearWeights {
  /** A row for each sparse feature, a column for each class. A feature that was never seen has a row of zeros. */
  readonly sparse: Float64Array;
  /** A row for each class. */
  readonly dense: Float64Array;
  readonly bias: Float64Array;
}

export interface LinearInput {
  /** The numbers of its sparse features, which are either there or not. */
  readonly sparse: Int32Array;
  readonly dense: Float32Array;
  /** Scores that the weights add to. */
  readonly offset?: ArrayLike<number>;
}

/** Four running sums, because each addition would otherwise wait for the one before. */
function dot(rows: Float64Array, start: number, values: Float32Array, size: number): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let i = 0;
  for (; i + 4 <= size; i += 4) {
    a += rows[start + i] * values[i];
    b += rows[start + i + 1] * values[i + 1];
    c += rows[start + i + 2] * values[i + 2];
    d += rows[start + i + 3] * values[i + 3];
  }
  for (; i < size; i++) a += rows[start + i] * values[i];
  return a + b + c + d;
}

export function linearScores(
  weights: LinearWeights,
  { sparse, dense, offset }: LinearInput,
  scores: Float64Array,
): void {
  const classes = weights.bias.length;
  const denseSize = weights.dense.length / classes;
  for (let label = 0; label < classes; label++) {
    let sum = weights.bias[label] + (offset?.[label] ?? 0);
    for (let i = 0; i < sparse.length; i++) sum += weights.sparse[sparse[i] * classes + label];
    scores[label] = sum + dot(weights.dense, label * denseSize, dense, denseSize);
  }
}
