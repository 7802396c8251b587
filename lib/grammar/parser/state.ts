import { mix, pair } from '../../document/hash.ts';
import { Pos } from '../../document/tag.ts';
import type { Token } from '../../document/token.ts';
import { type HashIndex, lookUp } from '../../learning/hash-index.ts';
import { isCapitalised } from '../morphology/spelling.ts';

/** The moves of the arc-hybrid system. Left hangs the top of the stack on the next word, right on the word below it. */
export const Move = { shift: 0, left: 1, right: 2 } as const;

/** What the state holds of each word. */
export const Field = {
  lexeme: 0,
  syntax: 1,
  pos: 2,
  /** The next verb or clause boundary after the word. */
  ahead: 3,
  /** The lexeme of its adposition or conjunction. */
  marker: 4,
  /** Sets of relations, a bit each, and the relation of the outermost child. */
  leftRelations: 5,
  rightRelations: 6,
  leftmost: 7,
  rightmost: 8,
  leftmostLexeme: 9,
  head: 10,
  relation: 11,
  /** 1 for a capital letter, plus 2 for the first word. */
  capital: 12,
  /** The lexeme's cluster, with the part of speech. */
  cluster: 13,
} as const;
export const FIELDS: number = 14;

const MARKERS = (1 << Pos.ADP) | (1 << Pos.SCONJ) | (1 << Pos.CCONJ) | (1 << Pos.PART);
const VERBS = (1 << Pos.VERB) | (1 << Pos.AUX);
const BOUNDARIES = (1 << Pos.PUNCT) | (1 << Pos.SCONJ) | (1 << Pos.CCONJ);
const CLOSED_CLASSES = MARKERS | (1 << Pos.PUNCT) | (1 << Pos.DET) | (1 << Pos.PRON) | (1 << Pos.AUX);
/** Room on both sides for features that look past the ends. */
const MARGIN = 3;

/** A parse in progress. Words are numbered from 1; 0 is no word, and the numbers after the last are the end. */
export class ParseState {
  words: Int32Array = new Int32Array(0);
  stack: Int32Array = new Int32Array(0);
  /** The place of the stack's top; MARGIN - 1 when it is empty. */
  top: number = 0;
  next: number = 1;
  length: number = 0;

  start(tokens: readonly Token[], clusters: HashIndex): void {
    const { length } = tokens;
    if (this.stack.length < length + 2 * MARGIN) {
      this.stack = new Int32Array(2 * length + 2 * MARGIN);
      this.words = new Int32Array(this.stack.length * FIELDS);
    }
    const { words } = this;
    words.fill(0, 0, (length + 1 + MARGIN) * FIELDS);
    let ahead = 0;
    for (let word = length; word >= 1; word--) {
      const { tag, lexemeHash, form } = tokens[word - 1];
      const at = word * FIELDS;
      words[at + Field.lexeme] = lexemeHash;
      words[at + Field.syntax] = tag.pos === Pos.PUNCT ? mix(lexemeHash, 0) : tag.syntax;
      words[at + Field.pos] = tag.pos;
      words[at + Field.cluster] = pair((CLOSED_CLASSES >> tag.pos) & 1 ? 0 : lookUp(clusters, lexemeHash), tag.pos);
      words[at + Field.capital] = (isCapitalised(form) ? 1 : 0) + (word === 1 ? 2 : 0);
      if ((VERBS >> tag.pos) & 1) ahead = tag.category;
      words[at + Field.ahead] = ahead;
      if ((BOUNDARIES >> tag.pos) & 1) ahead = tag.pos;
    }
    this.length = length;
    this.top = MARGIN - 1;
    this.next = 1;
  }

  get depth(): number {
    return this.top - MARGIN + 1;
  }

  /** A bit for each move that may be made. With none, the word on the stack is the root. */
  legalMoves(): number {
    const hasNext = this.next <= this.length;
    const { depth } = this;
    return (hasNext ? (depth > 0 ? 3 : 1) : 0) | (depth > 1 ? 4 : 0);
  }

  /** The head that an attaching move would give to the top of the stack. */
  headBy(move: number): number {
    return move === Move.left ? this.next : this.stack[this.top - 1];
  }

  shift(): void {
    this.stack[++this.top] = this.next++;
  }

  attach(head: number, relation: number): void {
    const { words } = this;
    const child = this.stack[this.top--] * FIELDS;
    const parent = head * FIELDS;
    const isLeft = child < parent;
    words[child + Field.head] = head;
    words[child + Field.relation] = relation;
    words[parent + (isLeft ? Field.leftRelations : Field.rightRelations)] |= 1 << Math.min(relation, 31);
    words[parent + (isLeft ? Field.leftmost : Field.rightmost)] = pair(relation + 1, words[child + Field.pos]);
    if (isLeft) words[parent + Field.leftmostLexeme] = words[child + Field.lexeme];
    const pos = words[child + Field.pos];
    if ((MARKERS >> pos) & 1 && (isLeft || pos === Pos.ADP)) words[parent + Field.marker] = words[child + Field.lexeme];
  }
}
