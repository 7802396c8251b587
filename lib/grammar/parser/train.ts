import { InputError, LimitError } from '../../document/errors.ts';
import type { Sentence } from '../../document/sentence.ts';
import { Choice } from '../../learning/choice.ts';
import { ChoiceLearner } from '../../learning/choice-learner.ts';
import { clusterWords } from '../../learning/clusters.ts';
import { seededRandom, shuffle } from '../../learning/random.ts';
import { softmax } from '../../learning/temperature.ts';
import { ThreeWayLearner } from '../../learning/three-way-learner.ts';
import { NO_VECTORS, type VectorData } from '../../learning/word-vectors.ts';
import { createMoveInput, describeMove } from './features.ts';
import { bestMove, headsOf, moveCosts } from './oracle.ts';
import type { ParserData } from './parser.ts';
import { ARC_KINDS, arcKind, describeRelations, type RelationLists } from './relations.ts';
import { Move, ParseState } from './state.ts';

const EPOCHS = 8;
const TIE_BREAK = 1e-7;
const MAX_RELATIONS = 255;
const RELATIONS_PER_ARC = 9;
const MIN_RELATION_SHARE = 0.006;
/** After the first epoch the parser mostly follows its own moves, so that it learns to go on well after a mistake. */
const EXPLORATION = 0.9;

export function relationsOf(sentences: readonly Sentence[]): string[] {
  const counts = new Map<string, number>();
  for (const { tokens } of sentences) {
    for (const { head, deprel } of tokens) {
      if (typeof head === 'number' && deprel !== undefined) counts.set(deprel, (counts.get(deprel) ?? 0) + 1);
    }
  }
  if (counts.size === 0) throw new InputError('There is no tree to learn from. Fill in the HEAD and DEPREL columns.');
  if (counts.size > MAX_RELATIONS) {
    throw new LimitError(
      `The trees have ${counts.size} relations, and a parser may have ${MAX_RELATIONS}. Check DEPREL.`,
    );
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([relation]) => relation);
}

/** A kind of arc that was never seen gets the commonest relation of its child's part of speech. */
function listRelations(sentences: readonly Sentence[], relations: readonly string[]): RelationLists {
  const counts = Array.from({ length: ARC_KINDS }, () => new Float64Array(relations.length));
  const byPos = new Map<number, Float64Array>();
  for (const { tokens } of sentences) {
    tokens.forEach(({ head, deprel = '', tag }, i) => {
      const relation = relations.indexOf(deprel);
      if (typeof head !== 'number' || relation < 0) return;
      counts[arcKind(tag.pos, tokens[head].tag.pos, i < head)][relation]++;
      const ofPos = byPos.get(tag.pos) ?? new Float64Array(relations.length);
      ofPos[relation] += TIE_BREAK;
      byPos.set(tag.pos, ofPos);
    });
  }
  for (const [pos, ofPos] of byPos) {
    for (let kind = arcKind(pos, 0, true); kind < arcKind(pos + 1, 0, true); kind++) {
      counts[kind] = counts[kind].map((count, relation) => count + ofPos[relation]);
    }
  }
  const lists = counts.map((ofKind) => {
    const least = Math.max(1, MIN_RELATION_SHARE * ofKind.reduce((total, count) => total + count, 0));
    const ranked = [...ofKind.keys()].sort((a, b) => ofKind[b] - ofKind[a]);
    return ranked.filter((relation, rank) => rank === 0 || (rank < RELATIONS_PER_ARC && ofKind[relation] >= least));
  });
  const starts = new Int32Array(ARC_KINDS + 1);
  for (const [kind, list] of lists.entries()) starts[kind + 1] = starts[kind] + list.length;
  return { starts, relations: Uint8Array.from(lists.flat()) };
}

/** Learns from tagged sentences that hold their true heads and relations, with a dynamic oracle. */
export function trainParser(
  sentences: readonly Sentence[],
  vectors: VectorData = NO_VECTORS,
  maxTableBits: number = 20,
): ParserData {
  const clusters = clusterWords(vectors);
  const relations = relationsOf(sentences);
  const lists = listRelations(sentences, relations);
  const words = sentences.reduce((total, { tokens }) => total + tokens.length, 0);
  const tableBits = Math.max(14, Math.min(maxTableBits, Math.ceil(Math.log2(words)) + 4));
  const random = seededRandom(1);
  // In a small treebank each feature is met less often, and must move further each time.
  const moves = new ThreeWayLearner(tableBits, Math.min(0.15, 13 / Math.sqrt(words)), random);
  const labels = new ChoiceLearner({ tableBits, learningRate: 0.12, damping: 0.3, dropout: 0.05 }, random);
  const [state, choice, input] = [new ParseState(), new Choice(), createMoveInput()];
  const [scores, gradient, costs] = [new Float64Array(3), new Float64Array(3), new Int32Array(3)];

  const learnMove = (heads: readonly number[], legal: number, explore: boolean): number => {
    describeMove(state, input);
    moves.score(input, scores);
    moveCosts(state, heads, costs);
    let least = Infinity;
    for (let move = 0; move < 3; move++) {
      if ((legal >> move) & 1) least = Math.min(least, costs[move]);
      else scores[move] = -Infinity;
    }
    softmax(scores, 3, 1);
    let right = 0;
    let rightMass = 1e-12;
    for (let move = 0; move < 3; move++) {
      if (!((legal >> move) & 1) || costs[move] > least) continue;
      right |= 1 << move;
      rightMass += scores[move];
    }
    for (let move = 0; move < 3; move++)
      gradient[move] = ((right >> move) & 1 ? scores[move] / rightMass : 0) - scores[move];
    moves.learn(gradient);
    return bestMove(scores, explore && random() < EXPLORATION ? legal : right);
  };

  const examples = sentences.map(({ tokens }) => ({ tokens, heads: headsOf(tokens) }));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { tokens, heads } of shuffle(examples, random)) {
      state.start(tokens, clusters);
      for (let legal = state.legalMoves(); legal !== 0; legal = state.legalMoves()) {
        const move = legal & (legal - 1) ? learnMove(heads, legal, epoch > 0) : Math.log2(legal);
        if (move === Move.shift) {
          state.shift();
          continue;
        }
        const [child, head] = [state.stack[state.top], state.headBy(move)];
        const right = heads[child] === head ? tokens[child - 1].deprel : undefined;
        describeRelations(state, child, head, lists, choice);
        const chosen =
          choice.size > 1 ? labels.learn(choice, (option) => relations[choice.coarseClass(option)] === right) : 0;
        state.attach(head, choice.coarseClass(chosen));
      }
    }
  }
  return { relations, lists, clusters, moveWeights: moves.finish(), relationWeights: labels.finish() };
}
