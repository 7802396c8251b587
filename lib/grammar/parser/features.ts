import { pair } from '../../document/hash.ts';
import type { ThreeWayInput } from '../../learning/three-way.ts';
import { FIELDS, Field, type ParseState } from './state.ts';

const distanceLevel = (distance: number): number =>
  distance < 5 ? distance : distance < 8 ? 5 : distance < 14 ? 6 : 7;

export function createMoveInput(): ThreeWayInput {
  return { conjunctions: new Int32Array(40), singles: new Int32Array(29) };
}

/**
 * Writes the features of the next move. `s0` is the top of the stack, `s1` and `s2` lie below
 * it, `b0` to `b2` are the next words. A name's last letter stands for its lexeme (w), tag (t) or part of speech (p).
 */
export function describeMove({ words, stack, top, next }: ParseState, { conjunctions, singles }: ThreeWayInput): void {
  const s0 = stack[top] * FIELDS;
  const s1 = stack[top - 1] * FIELDS;
  const s2 = stack[top - 2] * FIELDS;
  const b0 = next * FIELDS;
  const b1 = b0 + FIELDS;
  const s0w = words[s0 + Field.lexeme];
  const s0t = words[s0 + Field.syntax];
  const s0p = words[s0 + Field.pos];
  const s1w = words[s1 + Field.lexeme];
  const s1t = words[s1 + Field.syntax];
  const s1p = words[s1 + Field.pos];
  const b0w = words[b0 + Field.lexeme];
  const b0t = words[b0 + Field.syntax];
  const b0p = words[b0 + Field.pos];
  const b1t = words[b1 + Field.syntax];
  const b1p = words[b1 + Field.pos];
  const ahead = words[b0 + Field.ahead];
  const s2p = words[s2 + Field.pos];
  const marker = words[s0 + Field.marker];
  const below = pair(s1t, s0t);
  const before = pair(s0t, b0t);
  const belowPos = 32 * s1p + s0p;
  const beforePos = 32 * s0p + b0p;
  const allPos = 32 * belowPos + b0p;

  conjunctions[0] = pair(s0w, s0t);
  conjunctions[1] = pair(s1w, s1t);
  conjunctions[2] = pair(b0w, b0t);
  conjunctions[3] = pair(words[b1 + Field.lexeme], beforePos);
  conjunctions[4] = before;
  conjunctions[5] = pair(s0w, b0t);
  conjunctions[6] = pair(b0w, s0t);
  conjunctions[7] = pair(s0w, b0w);
  conjunctions[8] = below;
  conjunctions[9] = pair(s0w, s1t);
  conjunctions[10] = pair(s1w, s0t);
  conjunctions[11] = pair(s0w, s1w);
  conjunctions[12] = pair(below, b0t);
  conjunctions[13] = pair(before, b1t);
  conjunctions[14] = pair(32 * beforePos + b1p, words[b1 + FIELDS + Field.pos]);
  conjunctions[15] = pair(below, words[s2 + Field.syntax]);
  conjunctions[16] = pair(b0w, belowPos);
  conjunctions[17] = pair(b0w, pair(b1t, s0p));
  conjunctions[18] = pair(words[s0 + Field.leftmost], before);
  conjunctions[19] = pair(words[s0 + Field.rightmost], pair(b0t, s0p));
  conjunctions[20] = pair(words[s1 + Field.rightmost], pair(s0t, s1p));
  conjunctions[21] = pair(marker, below);
  conjunctions[22] = pair(marker, pair(s1w, s0p));
  conjunctions[23] = pair(marker, pair(s0w, s1p));
  conjunctions[24] = pair(marker, 32 * allPos + s2p);
  conjunctions[25] = pair(words[b0 + Field.leftRelations], pair(s0t, b0p));
  conjunctions[26] = pair(words[b0 + Field.marker], before);
  conjunctions[27] = pair(words[s0 + Field.leftRelations], pair(s0t, s1p));
  conjunctions[28] = pair(words[s0 + Field.leftRelations], beforePos);
  conjunctions[29] = pair(words[s0 + Field.rightRelations], pair(b0t, s0p));
  conjunctions[30] = pair(words[s1 + Field.rightRelations], pair(s0t, s1p));
  conjunctions[31] = pair(words[s1 + Field.leftRelations], belowPos);
  conjunctions[32] = pair(distanceLevel(next - stack[top]), before);
  conjunctions[33] = pair(distanceLevel(stack[top] - stack[top - 1]), pair(s0t, s1p));
  conjunctions[34] = pair(ahead, pair(s0t, s1p));
  conjunctions[35] = pair(words[b1 + Field.ahead], pair(b0t, belowPos));
  conjunctions[36] = pair(words[s0 + Field.leftmostLexeme], belowPos);
  conjunctions[37] = pair(words[b0 + Field.leftmostLexeme], beforePos);
  conjunctions[38] = pair(words[s1 + Field.marker], pair(marker, belowPos));
  conjunctions[39] = 32 * allPos + b1p;

  singles[0] = s0t;
  singles[1] = s1t;
  singles[2] = b0t;
  singles[3] = b1t;
  singles[4] = words[s2 + Field.syntax];
  singles[5] = words[b1 + FIELDS + Field.syntax];
  singles[6] = s0w;
  singles[7] = s1w;
  singles[8] = b0w;
  singles[9] = words[b1 + Field.lexeme];
  singles[10] = words[s0 + Field.leftmost];
  singles[11] = words[s0 + Field.rightmost];
  singles[12] = words[s1 + Field.leftmost];
  singles[13] = words[s1 + Field.rightmost];
  singles[14] = words[b0 + Field.leftmost];
  singles[15] = marker;
  singles[16] = words[s1 + Field.marker];
  singles[17] = words[b0 + Field.marker];
  singles[18] = 8 * distanceLevel(next - stack[top]) + distanceLevel(stack[top] - stack[top - 1]);
  singles[19] = words[b1 + Field.ahead];
  singles[20] = words[s0 + Field.leftRelations];
  singles[21] = words[s1 + Field.leftRelations];
  singles[22] = words[b0 + Field.leftRelations];
  singles[23] = words[s0 + Field.rightRelations];
  singles[24] = words[s1 + Field.rightRelations];
  singles[25] = 16 * words[s0 + Field.capital] + 4 * words[s1 + Field.capital] + words[b0 + Field.capital];
  singles[26] = words[s0 + Field.cluster];
  singles[27] = words[s1 + Field.cluster];
  singles[28] = words[b0 + Field.cluster];
}

/** Writes the features of the relation between two words, and returns their number. */
export function describeArc({ words }: ParseState, childWord: number, headWord: number, values: Int32Array): number {
  const child = childWord * FIELDS;
  const head = headWord * FIELDS;
  const side = childWord < headWord ? 0 : 1;
  const childLexeme = words[child + Field.lexeme];
  const childTag = pair(side, words[child + Field.syntax]);
  const headLexeme = words[head + Field.lexeme];
  const headPos = 32 * side + words[head + Field.pos];
  const both = 32 * headPos + words[child + Field.pos];
  const marker = words[child + Field.marker];

  values[0] = pair(childTag, words[head + Field.syntax]);
  values[1] = pair(childLexeme, headPos);
  values[2] = pair(headLexeme, childTag);
  values[3] = pair(marker, both);
  values[4] = pair(marker, headLexeme);
  values[5] = pair(words[child + Field.leftRelations], both);
  values[6] = pair(words[head + (side ? Field.rightRelations : Field.leftRelations)], both);
  values[7] = pair(distanceLevel(Math.abs(headWord - childWord)), both);
  values[8] = pair(words[child + FIELDS + Field.syntax], both);
  values[9] = pair(words[child + Field.leftmostLexeme], childTag);
  values[10] = pair(childLexeme, headLexeme);
  values[11] = pair(words[child - FIELDS + Field.syntax], both);
  values[12] = pair(words[child + Field.rightRelations], both);
  values[13] = pair(words[head + Field.leftRelations], pair(childTag, words[head + Field.syntax]));
  values[14] = pair(words[child + Field.cluster], headPos);
  values[15] = pair(words[head + Field.cluster], childTag);
  return 16;
}
