import { mix, mix3 } from '../../document/hash.ts';
import { lexemeOf, type Token } from '../../document/token.ts';
import { buildIndex, lookUp } from '../../learning/hash-index.ts';
import type { WordVectors } from '../../learning/word-vectors.ts';
import type { Candidate } from './candidates.ts';
import { Centroids } from './centroids.ts';
import {
  causesIn,
  countsOf,
  type Experience,
  hitsIn,
  listedNounKey,
  listedSlotKey,
  literalSlotKey,
  matchesIn,
  nounKey,
  shapedKey,
  slotKey,
} from './experience.ts';
import { factOf, type LvcKnowledge, NounFact, TYPE_LABELS, TypeFact, typeKeyOf } from './knowledge.ts';
import { hashOfEnd, headOf } from './noun-head.ts';
import type { FeatureSink, Weights } from './weights.ts';

// Prior variances, chosen by cross-validation.
const BROAD = 0.5;
const NARROW = 0.08;
const SLOT = 0.5;
const BIAS = 10;
const VECTOR = 0.5;
const SIMILARITY = 4;

/** The log-odds of an unknown and of a known type before training, so that a handful of sentences gives a sane model. */
export const PRIOR: Weights = {
  index: buildIndex(new Map([0, 1].map((standing) => [mix(1, standing), standing]))),
  values: Float32Array.of(-3, 1),
};

const FULL = 1 + TYPE_LABELS.indexOf('LVC.full');
const CAUSE = 1 + TYPE_LABELS.indexOf('LVC.cause');

function addCounts(sink: FeatureSink, id: number, counts: number): void {
  const hits = hitsIn(counts);
  const misses = matchesIn(counts) - hits;
  sink.add(mix(id, 0), BROAD, Math.log1p(hits));
  sink.add(mix(id, 1), BROAD, Math.log1p(misses));
  sink.add(mix3(id, 2 + Math.min(hits, 2), Math.min(misses, 2)), NARROW, 1);
}

/** Describes what a candidate shares with every other of its type and shape. */
export class TypeFeatures {
  readonly #experience: Experience;
  readonly #knowledge: LvcKnowledge;
  readonly #vectors: WordVectors;
  readonly #centroids: Centroids;

  constructor(experience: Experience, knowledge: LvcKnowledge, vectors: WordVectors) {
    this.#experience = experience;
    this.#knowledge = knowledge;
    this.#vectors = vectors;
    this.#centroids = new Centroids(experience, vectors);
  }

  /** Returns whether the type is known for an LVC. Such a type need not resemble others, and is not compared. */
  describe(candidate: Candidate, noun: Token, sink: FeatureSink): boolean {
    const { verbHash, markerHash, key, shape } = candidate;
    const experience = this.#experience;
    const slot = slotKey(verbHash, markerHash);
    const counts = countsOf(experience, key);
    const facts = this.#factsOf(key);
    const label = factOf(facts, TypeFact.LABEL);
    const seen = Math.min(matchesIn(counts), 1) + Math.min(hitsIn(counts), 1);
    const known = seen === 2 || label === FULL || label === CAUSE;
    const standing = Number(known);
    sink.add(mix(1, standing), BIAS, 1);
    sink.add(mix3(2, slot, standing), SLOT, 1);
    sink.add(mix3(3, shape, standing), BROAD, 1);
    sink.add(mix3(4, slot, shape), NARROW, 1);
    addCounts(sink, 5, counts);
    addCounts(sink, 6, countsOf(experience, shapedKey(key, shape)));
    addCounts(sink, known ? 7 : 8, countsOf(experience, slot));
    sink.add(mix(9, label === CAUSE ? FULL : label), 3 * BROAD, Math.min(label, 1));
    sink.add(mix3(10, label, seen), NARROW, 1);
    sink.add(mix(12, factOf(facts, TypeFact.IN_LEXICON)), BROAD, 1);
    sink.add(mix(13, standing), BROAD, factOf(facts, TypeFact.FREQUENCY) / 4);
    sink.add(mix(14, standing), BROAD, factOf(facts, TypeFact.SHARE_OF_NOUN) / 8);
    sink.add(mix(15, standing), BROAD, factOf(facts, TypeFact.ASSOCIATION) / 8);

    const head = known || label > 0 ? noun.lexemeHash : headOf(this.#experience, lexemeOf(noun), noun.lexemeHash);
    const ownRow = lookUp(this.#vectors.index, noun.lexemeHash);
    const row = ownRow < 0 ? lookUp(this.#vectors.index, head) : ownRow;
    this.#describeNoun(head, row, known ? 0 : slot, sink);
    if (!known) this.#describeLikeness(candidate, noun, head, row, sink);
    return known;
  }

  /** Goes by the type's occurrences, or else its label, or else the other types of its verb. */
  isCausative({ key, verbHash, markerHash }: Candidate): boolean {
    const counts = countsOf(this.#experience, key);
    const label = factOf(this.#factsOf(key), TypeFact.LABEL);
    const votes = 2 * causesIn(counts) - hitsIn(counts) + Number(label === CAUSE) - Number(label === FULL);
    if (votes !== 0) return votes > 0;
    const seen = countsOf(this.#experience, slotKey(verbHash, markerHash));
    const listed = countsOf(this.#experience, listedSlotKey(verbHash, markerHash));
    return 2 * (causesIn(seen) + causesIn(listed)) > hitsIn(seen) + hitsIn(listed);
  }

  #factsOf(key: number): number {
    return Math.max(0, lookUp(this.#knowledge.typeFacts, key));
  }

  #describeNoun(noun: number, row: number, slot: number, sink: FeatureSink): void {
    const facts = Math.max(0, lookUp(this.#knowledge.nounFacts, noun));
    const derivation = factOf(facts, NounFact.DERIVATION);
    const listed = factOf(facts, NounFact.LISTED_EVENT);
    const nounClass = factOf(facts, NounFact.CLASS);
    addCounts(sink, 20, countsOf(this.#experience, nounKey(noun)));
    addCounts(sink, 21, countsOf(this.#experience, listedNounKey(noun)));
    sink.add(mix(22, derivation), BROAD, 1);
    sink.add(mix(23, listed), BROAD, 1);
    sink.add(mix(24, nounClass), NARROW, 1);
    sink.add(mix(25, 0), BROAD, factOf(facts, NounFact.EVENT_SHARE) / 8);
    sink.add(mix(26, 0), BROAD, factOf(facts, NounFact.LIGHT_SHARE) / 8);
    sink.add(mix3(27, slot, Math.min(derivation, 1)), NARROW, 1);
    sink.add(mix3(28, slot, listed), NARROW, 1);
    sink.add(mix3(29, slot, nounClass), NARROW, 1);
    sink.add(mix(30, row < 0 ? -1 : 32 - Math.clz32(row >> 7)), NARROW, 1);
    if (row >= 0) sink.addVector(31, VECTOR, this.#vectors, row);
  }

  #describeLikeness(
    { verbHash, markerHash }: Candidate,
    noun: Token,
    head: number,
    row: number,
    sink: FeatureSink,
  ): void {
    sink.add(mix(40, markerHash), NARROW, 1);
    addCounts(sink, 41, countsOf(this.#experience, listedSlotKey(verbHash, markerHash)));
    if (head !== noun.lexemeHash) {
      const headKey = typeKeyOf(verbHash, head, markerHash);
      addCounts(sink, 42, countsOf(this.#experience, headKey));
      sink.add(mix(43, factOf(this.#factsOf(headKey), TypeFact.LABEL)), BROAD, 1);
    }
    const lexeme = lexemeOf(noun);
    for (let letters = 2; letters <= 4; letters++)
      sink.add(mix(44, hashOfEnd(lexeme, lexeme.length - letters)), NARROW, 1);
    if (row < 0) return;
    sink.add(mix(45, 0), SIMILARITY, this.#centroids.likeness(row, slotKey(verbHash, markerHash)));
    sink.add(mix(45, 1), SIMILARITY, this.#centroids.likeness(row, literalSlotKey(verbHash, markerHash)));
  }
}
