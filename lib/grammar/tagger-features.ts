import { mix, mix3 } from '../document/hash.ts';
import { Pos, type Tag } from '../document/tag.ts';
import { createToken, type Token } from '../document/token.ts';
import type { Reading } from '../document/word.ts';
import type { Choice } from '../learning/choice.ts';
import { FIRST_FINE_CLASS } from './tag-classes.ts';

const EDGE = createToken('', 0, 0, true);
const REACH = 10;

const endsClause = (tag: Tag): boolean => tag.pos === Pos.PUNCT || tag.pos === Pos.SCONJ || tag.pos === Pos.CCONJ;
const isVerb = (tag: Tag): boolean => tag.pos === Pos.VERB || tag.pos === Pos.AUX;

/** The nearest verb or clause boundary on the left. */
function anchorBefore(tokens: readonly Token[], position: number): Token {
  for (let i = position - 1; i >= 0 && i >= position - REACH; i--) {
    if (isVerb(tokens[i].tag) || endsClause(tokens[i].tag)) return tokens[i];
  }
  return EDGE;
}

/** What the nearest likely verb or clause boundary on the right may be. */
function anchorAfter(tokens: readonly Token[], position: number): number {
  for (let i = position + 1; i < tokens.length && i <= position + REACH; i++) {
    const { word } = tokens[i];
    if (isVerb(word.readings[0].tag) || endsClause(word.readings[0].tag)) return word.ambiguity;
  }
  return 0;
}

/** Describes the choice among a token's readings. The tokens on its left have their tags; all have their words. */
export function describeContext(
  tokens: readonly Token[],
  position: number,
  readings: readonly Reading[],
  choice: Choice,
): void {
  const { word } = tokens[position];
  const left = position > 0 ? tokens[position - 1] : EDGE;
  const farLeft = position > 1 ? tokens[position - 2] : EDGE;
  const right = (position + 1 < tokens.length ? tokens[position + 1] : EDGE).word;
  const farRight = (position + 2 < tokens.length ? tokens[position + 2] : EDGE).word;
  const rightTag = right.readings.length > 0 ? right.readings[0].tag : EDGE.tag;
  const before = anchorBefore(tokens, position);
  const after = anchorAfter(tokens, position);

  choice.clear();
  choice.addShared(mix(1, left.tag.hash));
  choice.addShared(mix3(2, left.tag.category, farLeft.tag.category));
  choice.addShared(mix(3, left.word.hash));
  choice.addShared(mix(4, right.hash));
  choice.addShared(mix(5, rightTag.hash));
  choice.addShared(mix3(6, right.ambiguity, farRight.ambiguity));
  choice.addShared(mix3(7, left.tag.category, right.ambiguity));
  choice.addShared(mix3(8, word.hash, left.tag.category));
  choice.addShared(mix3(9, word.hash, right.ambiguity));
  choice.addShared(mix3(10, word.hash, left.word.hash));
  choice.addShared(mix3(11, word.hash, right.hash));
  choice.addShared(mix3(12, mix(word.shape, left.word.shape), right.shape));
  choice.addShared(mix3(13, word.ambiguity, left.tag.category));
  choice.addShared(mix3(14, word.ambiguity, right.ambiguity));
  choice.addShared(mix3(15, before.tag.category, after));
  choice.addShared(mix3(16, before.lexemeHash, word.ambiguity));
  choice.addShared(mix3(17, word.hash, after));
  choice.addShared(mix3(18, word.hash, before.tag.category));
  choice.addShared(mix(19, right.ending));
  choice.addShared(mix(20, farLeft.word.hash));
  choice.addShared(mix(21, farRight.hash));
  choice.addShared(mix3(22, word.shape, mix(left.tag.pos, Math.min(position, 2))));

  for (const reading of readings) {
    choice.addCandidate(reading.tag.pos, FIRST_FINE_CLASS + reading.tagId, reading.prior);
    choice.addOwn(mix(30, Math.floor(2 * reading.prior)));
    choice.addOwn(mix3(31, reading.lemmaHash, left.tag.category));
    choice.addOwn(mix3(32, reading.lemmaHash, rightTag.category));
  }
}
