import { Pos } from '../../document/tag.ts';
import { type Choice, NO_CLASS } from '../../learning/choice.ts';
import { describeArc } from './features.ts';
import { FIELDS, Field, type ParseState } from './state.ts';

const POS_COUNT = Pos.X + 1;
export const ARC_KINDS: number = 2 * POS_COUNT * POS_COUNT;

/** For each kind of arc, the relations that it may have. Scoring only these is most of the parser's speed. */
export interface RelationLists {
  readonly starts: Int32Array;
  readonly relations: Uint8Array;
}

/** An arc's direction, and the parts of speech at its ends. */
export function arcKind(childPos: number, headPos: number, childIsFirst: boolean): number {
  return 2 * (childPos * POS_COUNT + headPos) + (childIsFirst ? 0 : 1);
}

/** Sets up the choice of a relation, whose candidates' coarse classes are relations. One candidate gets no features. */
export function describeRelations(
  state: ParseState,
  child: number,
  head: number,
  lists: RelationLists,
  choice: Choice,
): void {
  const kind = arcKind(state.words[child * FIELDS + Field.pos], state.words[head * FIELDS + Field.pos], child < head);
  const start = lists.starts[kind];
  const end = lists.starts[kind + 1];
  choice.start(end - start > 1 ? describeArc(state, child, head, choice.shared) : 0);
  for (let at = start; at < end; at++) choice.addCandidate(lists.relations[at], NO_CLASS, 0, 0);
}
