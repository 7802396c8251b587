import { pair } from '../document/hash.ts';
import { Pos } from '../document/tag.ts';
import { createToken, type Token } from '../document/token.ts';
import type { Choice } from '../learning/choice.ts';
import { readingAt, WordField, type WordRecords } from './morphology/word-records.ts';
import { FIRST_FINE_CLASS } from './tag-classes.ts';

const EDGE = createToken('', 0, 0, true);
const EDGE_WORD = 0;
const REACH = 10;
/** Verbs and clause boundaries. */
const ANCHORS = (1 << Pos.VERB) | (1 << Pos.AUX) | (1 << Pos.PUNCT) | (1 << Pos.SCONJ) | (1 << Pos.CCONJ);

function anchorBefore(tokens: readonly Token[], position: number): Token {
  for (let i = position - 1; i >= 0 && i >= position - REACH; i--) {
    if (ANCHORS & (1 << tokens[i].tag.pos)) return tokens[i];
  }
  return EDGE;
}

function anchorAfter(words: Int32Array, length: number, position: number, records: WordRecords): number {
  for (let i = position + 1; i < length && i <= position + REACH; i++) {
    if (ANCHORS & (1 << records.tag(readingAt(words[i], 0)).pos)) return words[i];
  }
  return EDGE_WORD;
}

/** Describes the choice among a word's readings. The tokens on its left have their tags. */
export function describeContext(
  tokens: readonly Token[],
  words: Int32Array,
  position: number,
  records: WordRecords,
  choice: Choice,
): void {
  const { fields } = records;
  const { shared, own } = choice;
  const { length } = tokens;
  const word = words[position];
  const hash = fields[word + WordField.hash];
  const shape = fields[word + WordField.shape];
  const ambiguity = fields[word + WordField.ambiguity];
  const left = position > 0 ? tokens[position - 1] : EDGE;
  const leftCategory = left.tag.category;
  const leftShape = fields[(position > 0 ? words[position - 1] : EDGE_WORD) + WordField.shape];
  const farLeft = position > 1 ? tokens[position - 2] : EDGE;
  const right = position + 1 < length ? words[position + 1] : EDGE_WORD;
  const rightHash = fields[right + WordField.hash];
  const rightAmbiguity = fields[right + WordField.ambiguity];
  const rightTag = right === EDGE_WORD ? EDGE.tag : records.tag(readingAt(right, 0));
  const farRight = position + 2 < length ? words[position + 2] : EDGE_WORD;
  const before = anchorBefore(tokens, position);
  const after = fields[anchorAfter(words, length, position, records) + WordField.ambiguity];

  shared[0] = left.tag.hash;
  shared[1] = pair(leftCategory, farLeft.tag.category);
  shared[2] = left.formHash;
  shared[3] = rightHash;
  shared[4] = rightTag.hash;
  shared[5] = pair(rightAmbiguity, fields[farRight + WordField.ambiguity]);
  shared[6] = pair(leftCategory, rightAmbiguity);
  shared[7] = pair(hash, leftCategory);
  shared[8] = pair(hash, rightAmbiguity);
  shared[9] = pair(hash, left.formHash);
  shared[10] = pair(hash, rightHash);
  shared[11] = pair(pair(shape, leftShape), fields[right + WordField.shape]);
  shared[12] = pair(ambiguity, leftCategory);
  shared[13] = pair(before.tag.category, after);
  shared[14] = pair(before.lexemeHash, ambiguity);
  shared[15] = pair(hash, after);
  shared[16] = farLeft.formHash;
  shared[17] = fields[right + WordField.ending];
  choice.start(18);

  for (let i = 0; i < records.readingCount(word); i++) {
    const reading = readingAt(word, i);
    const prior = records.prior(reading);
    const at = choice.ownEnd;
    own[at] = Math.floor(2 * prior);
    own[at + 1] = pair(records.lemmaHash(reading), rightTag.category);
    choice.addCandidate(records.tag(reading).pos, FIRST_FINE_CLASS + records.tagId(reading), prior, 2);
  }
}
