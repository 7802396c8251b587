import type { Sentence } from '../../document/sentence.ts';
import type { Token } from '../../document/token.ts';
import { Choice, type Weights } from '../../learning/choice.ts';
import type { HashIndex } from '../../learning/hash-index.ts';
import type { ModelKind } from '../../learning/model-file.ts';
import { ThreeWayScorer, type ThreeWayWeights } from '../../learning/three-way.ts';
import { createMoveInput, describeMove } from './features.ts';
import { bestMove, headsOf, moveCosts } from './oracle.ts';
import { describeRelations, type RelationLists } from './relations.ts';
import { FIELDS, Field, Move, ParseState } from './state.ts';

export const PARSER_MODEL: ModelKind = { name: 'parser', version: 1 };

export interface ParserData {
  /** Most frequent first. */
  readonly relations: readonly string[];
  readonly lists: RelationLists;
  readonly clusters: HashIndex;
  readonly moveWeights: ThreeWayWeights;
  readonly relationWeights: Weights;
}

/** Outweighs any score, so that the model only decides among the moves that best keep the given arcs. */
const LOST_ARC_PENALTY = 1e10;

function hasAncestor(tokens: readonly Token[], position: number, ancestor: number): boolean {
  let at: number | null | undefined = position;
  for (let steps = 0; typeof at === 'number' && at !== ancestor && steps < tokens.length; steps++) at = tokens[at].head;
  return at === ancestor;
}

/** A greedy transition parser. Its trees are projective and have one root. */
export class Parser {
  private readonly data: ParserData;
  private readonly state: ParseState = new ParseState();
  private readonly moves: ThreeWayScorer;
  private readonly choice: Choice;
  private readonly scores: Float64Array = new Float64Array(3);
  private readonly costs: Int32Array = new Int32Array(3);

  constructor(data: ParserData) {
    this.data = data;
    this.moves = new ThreeWayScorer(data.moveWeights, createMoveInput());
    this.choice = new Choice(data.relationWeights);
  }

  /** Fills the heads and relations that a tagged sentence lacks. */
  parse({ tokens }: Sentence): void {
    let withHead = 0;
    let withRelation = 0;
    for (const { head, deprel } of tokens) {
      if (head !== undefined) withHead++;
      if (deprel !== undefined) withRelation++;
    }
    if (withHead === tokens.length && withRelation === tokens.length) return;
    this.run(tokens, withHead > 0 ? headsOf(tokens) : undefined);
    if (withHead > 0) this.completeTree(tokens);
    else {
      const { words } = this.state;
      for (let i = 0, at = FIELDS; i < tokens.length; i++, at += FIELDS) {
        const head = words[at + Field.head];
        tokens[i].head = head === 0 ? null : head - 1;
        tokens[i].deprel ??= head === 0 ? 'root' : this.data.relations[words[at + Field.relation]];
      }
    }
  }

  private run(tokens: readonly Token[], givenHeads: readonly number[] | undefined): void {
    const { state, moves, scores, costs } = this;
    state.start(tokens, this.data.clusters);
    for (let legal = state.legalMoves(); legal !== 0; legal = state.legalMoves()) {
      if (legal & (legal - 1)) {
        describeMove(state, moves);
        moves.score(scores);
      }
      if (givenHeads) {
        moveCosts(state, givenHeads, costs);
        for (let move = 0; move < 3; move++) scores[move] -= LOST_ARC_PENALTY * costs[move];
      }
      const move = bestMove(scores, legal);
      if (move === Move.shift) state.shift();
      else state.attach(state.headBy(move), this.relationOf(state.stack[state.top], state.headBy(move)));
    }
  }

  private relationOf(child: number, head: number): number {
    const { choice } = this;
    describeRelations(this.state, child, head, this.data.lists, choice);
    return choice.coarseClass(choice.size > 1 ? choice.decide() : 0);
  }

  /** Given arcs that cross cannot all be built, so a predicted arc is taken only where it keeps the whole a tree. */
  private completeTree(tokens: readonly Token[]): void {
    let root = tokens.findIndex(({ head }) => head === null);
    const unattached: Token[] = [];
    tokens.forEach((token, i) => {
      if (token.head !== undefined) return;
      const head = this.state.words[(i + 1) * FIELDS + Field.head] - 1;
      if (head >= 0 && !hasAncestor(tokens, head, i)) token.head = head;
      else if (root >= 0) unattached.push(token);
      else [root, token.head] = [i, null];
    });
    for (const token of unattached) token.head = root;
    tokens.forEach((token, i) => {
      token.deprel ??=
        typeof token.head === 'number' ? this.data.relations[this.relationOf(i + 1, token.head + 1)] : 'root';
    });
  }
}
