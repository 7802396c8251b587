import { Move, type ParseState } from './state.ts';

/** For a word whose head is not known. */
const UNKNOWN_HEAD = -1;

/** Writes how many of the true arcs each move would put out of reach. The root's head is the number after the last word. */
export function moveCosts(
  { stack, top, next, depth, length }: ParseState,
  heads: ArrayLike<number>,
  costs: Int32Array,
): void {
  const s0 = stack[top];
  let childrenAhead = 0;
  for (let word = next; word <= length; word++) if (heads[word] === s0) childrenAhead++;
  costs[Move.left] = childrenAhead + Number(heads[s0] === stack[top - 1] || heads[s0] > next);
  costs[Move.right] = childrenAhead + Number(heads[s0] >= next);
  costs[Move.shift] = 0;
  if (next > length) return;
  for (let at = top; at > top - depth; at--) {
    costs[Move.shift] += Number(heads[stack[at]] === next) + Number(at < top && heads[next] === stack[at]);
  }
  if (heads[next] > length && depth > 0) costs[Move.shift]++;
}

export function bestMove(scores: Float64Array, legal: number): number {
  let best = -1;
  for (let move = 0; move < 3; move++)
    if ((legal >> move) & 1 && (best < 0 || scores[move] > scores[best])) best = move;
  return best;
}

/** Each word's head as the oracle wants it, at the word's number. */
export function headsOf(tokens: readonly { readonly head: number | null | undefined }[]): number[] {
  return [UNKNOWN_HEAD, ...tokens.map(({ head }) => (head === undefined ? UNKNOWN_HEAD : (head ?? tokens.length) + 1))];
}
