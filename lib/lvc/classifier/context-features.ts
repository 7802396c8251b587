import { hashText, mix, mix3 } from '../../document/hash.ts';
import { Pos } from '../../document/tag.ts';
import type { Token } from '../../document/token.ts';
import { NO_PREPOSITION, posAt } from '../link.ts';
import { Arc } from './arcs.ts';
import type { Candidate } from './candidates.ts';
import { slotKey } from './experience.ts';
import type { FeatureSink } from './weights.ts';

// Prior variances, chosen by cross-validation.
const BROAD = 1;
const NARROW = 0.12;

const REACH = 6;

const categoryAt = (tokens: readonly Token[], at: number): number =>
  at >= 0 && at < tokens.length ? tokens[at].tag.category : 0;

/** A function word stands for itself, any other for its category. */
function wordAt(tokens: readonly Token[], at: number): number {
  const pos = posAt(tokens, at);
  const closed = pos === Pos.DET || pos === Pos.ADP || pos === Pos.PART || pos === Pos.PUNCT || pos === Pos.SCONJ;
  return closed ? tokens[at].formHash : categoryAt(tokens, at);
}

/** Describes how a candidate stands in its sentence. `known` says whether its type is known for an LVC. */
export function describeContext(
  tokens: readonly Token[],
  candidate: Candidate,
  known: boolean,
  sink: FeatureSink,
): void {
  const { verb, noun, preposition, placement, arc, shape, markerHash } = candidate;
  const standing = Number(known);
  const slot = mix(slotKey(candidate.verbHash, markerHash), standing);
  const hasPreposition = preposition !== NO_PREPOSITION;
  const gap = Math.abs(noun - (hasPreposition ? preposition : verb));
  const side = Math.sign(noun - verb);
  const verbTag = tokens[verb].tag;
  const nounTag = tokens[noun].tag;
  sink.add(mix(50, placement), BROAD, 1);
  sink.add(mix3(49, placement, standing), 2 * NARROW, 1);
  sink.add(mix3(48, Number(hasPreposition), standing), 4 * BROAD, 1);
  sink.add(mix(51, known && arc === Arc.OBLIQUE ? Arc.OBJECT : arc), BROAD, 1);
  sink.add(mix3(52, placement, arc), NARROW, 1);
  sink.add(mix(53, side * (32 - Math.clz32(gap))), NARROW, 1);
  sink.add(mix(54, 0), BROAD, Math.log(gap));
  sink.add(mix3(55, verbTag.category, placement), NARROW, 1);
  sink.add(mix3(56, verbTag.hash, side), NARROW, 1);
  sink.add(mix(57, nounTag.hash), NARROW, 1);
  sink.add(mix(58, nounTag.pos), BROAD, 1);
  sink.add(mix3(59, slot, placement), NARROW, 1);
  sink.add(mix3(60, noun - 1 === preposition ? standing : wordAt(tokens, noun - 1), side), NARROW, 1);
  sink.add(mix3(61, wordAt(tokens, noun + 1), side), NARROW, 1);
  sink.add(mix3(62, verb + 1 === preposition ? standing : wordAt(tokens, verb + 1), side), NARROW, 1);
  sink.add(mix3(63, wordAt(tokens, verb - 1), shape), NARROW, 1);
  sink.add(mix3(64, hashText(tokens[noun].deprel ?? ''), Number(arc === Arc.NONE)), NARROW, 1);
  sink.add(mix3(65, tokens[verb].lexemeHash, standing), NARROW, 1);
  sink.add(mix3(66, candidate.key, tokens[noun].formHash), NARROW, 1);

  if (hasPreposition) sink.add(mix(47, standing), BROAD, Math.log(Math.abs(preposition - verb)));

  let determiner = 0;
  let others = 0;
  const end = Math.min(tokens.length, Math.max(verb, noun) + REACH);
  for (let at = Math.max(0, Math.min(verb, noun) - REACH); at < end; at++) {
    const token = tokens[at];
    if (at === preposition) continue;
    if (token.head === noun && at !== verb) {
      if (token.tag.pos === Pos.DET) determiner = token.lexemeHash;
      else if (token.tag.pos !== Pos.PUNCT) sink.add(mix3(67, token.tag.pos, Math.sign(at - noun)), NARROW, 1);
    } else if (token.head === verb && at !== noun && at !== tokens[noun].head) {
      if (token.deprel === 'obj') others |= 1;
      else if (token.deprel === 'xcomp' || token.deprel === 'ccomp') others |= 2;
      else if (token.deprel === 'compound:prt') others |= 4;
      else if (token.deprel === 'iobj') others |= 8;
    }
  }
  sink.add(mix(68, determiner), NARROW, 1);
  sink.add(mix3(69, determiner, slot), NARROW, 1);
  sink.add(mix3(70, others, mix(markerHash, standing)), 2 * NARROW, 1);
  sink.add(mix3(71, others, slot), NARROW, 1);
}
