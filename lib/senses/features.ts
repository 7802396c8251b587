import { LimitError } from '../document/errors.ts';
import { mix, mix3 } from '../document/hash.ts';
import { type Context, NOT_CONTENT, type Place } from './context.ts';
import { argumentHash, frameHash, isArgument, isInFrame, reachOf } from './frame.ts';

// Stored models hold these numbers and hashes: a change here needs a new version of SENSE_MODEL.
export const Kind = {
  wide: 0,
  near: 1,
  category: 2,
  adjacent: 3,
  bigram: 4,
  form: 5,
  frame: 6,
  argument: 7,
  class: 8,
  capital: 9,
  vector: 10,
} as const;
export type FeatureKind = keyof typeof Kind;
export const FEATURE_KINDS: readonly FeatureKind[] = Object.keys(Kind) as FeatureKind[];

export interface FeatureSettings {
  /** Tokens either side, within the document, whose lexemes count if they are content words. */
  readonly wideWindow: number;
  /** Tokens either side, within the sentence, whose forms and inflectional categories count. */
  readonly nearWindow: number;
  readonly kinds: readonly FeatureKind[];
}

export const PAPER_FEATURES: FeatureSettings = {
  wideWindow: 50,
  nearWindow: 3,
  kinds: FEATURE_KINDS.slice(0, Kind.form + 1),
};
export const MAX_WINDOW: number = 200;

const CAPACITY = 6 * MAX_WINDOW + 64;
const SEEN_SLOTS = 4096;
const SENTENCE_EDGE = 1;

export function checkFeatureSettings({ wideWindow, nearWindow }: FeatureSettings): void {
  for (const size of [wideWindow, nearWindow]) {
    if (!Number.isInteger(size) || size < 0 || size > MAX_WINDOW) {
      throw new LimitError(`A window of ${size} tokens is not possible. Use a whole number from 0 to ${MAX_WINDOW}.`);
    }
  }
}

function formHash(context: Context, { sentence }: Place, at: number): number {
  return at < sentence.start || at >= sentence.end ? SENTENCE_EDGE : context.tokenAt(at).formHash;
}

/** The distinct features of one word; reused, so that finding them allocates nothing. */
export class Features {
  readonly hashes: Int32Array = new Int32Array(CAPACITY);
  readonly kinds: Uint8Array = new Uint8Array(CAPACITY);
  /** Where each feature's token stands, counted from the word; for a bigram, the nearer of the two. */
  readonly offsets: Int16Array = new Int16Array(CAPACITY);
  count: number = 0;
  /** A sparse set: a slot is taken only if it and a current feature point at each other, so it needs no clearing. */
  private readonly featureIn: Uint16Array = new Uint16Array(SEEN_SLOTS);
  private readonly slotOf: Uint16Array = new Uint16Array(CAPACITY);

  extract(context: Context, place: Place, { wideWindow, nearWindow, kinds }: FeatureSettings): void {
    this.count = 0;
    for (const kind of kinds) {
      if (kind === 'wide') this.addWide(context, place, wideWindow);
      else if (kind === 'near') this.addNear(context, place, nearWindow);
      else if (kind === 'category') this.addCategories(context, place, nearWindow);
      else if (kind === 'adjacent') this.addAdjacent(context, place);
      else if (kind === 'bigram') this.addBigrams(context, place);
      else if (kind === 'frame') this.addClause(context, place, Kind.frame);
      else if (kind === 'argument') this.addClause(context, place, Kind.argument);
      else if (kind === 'class') this.add(Kind.class, context.tokenAt(place.position).tag.pos, 0);
      else if (kind === 'capital') this.addCapital(context, place);
      else if (kind === 'form') this.add(Kind.form, formHash(context, place, place.position), 0);
    }
  }

  private addWide({ contentHashes, first }: Context, { position, document }: Place, window: number): void {
    const end = Math.min(document.end, position + window + 1);
    for (let at = Math.max(document.start, position - window); at < end; at++) {
      const hash = contentHashes[at - first];
      if (hash !== NOT_CONTENT && at !== position) this.add(Kind.wide, hash, at - position);
    }
  }

  private addNear(context: Context, { position, sentence }: Place, window: number): void {
    const end = Math.min(sentence.end, position + window + 1);
    for (let at = Math.max(sentence.start, position - window); at < end; at++) {
      if (at !== position) this.add(Kind.near, context.tokenAt(at).formHash, at - position);
    }
  }

  private addCategories(context: Context, { position, sentence }: Place, window: number): void {
    const end = Math.min(sentence.end, position + window + 1);
    for (let at = Math.max(sentence.start, position - window); at < end; at++) {
      const { tag } = context.tokenAt(at);
      // The word's own tag counts in full: possession and definiteness tell senses apart.
      this.add(Kind.category, mix(at - position, at === position ? tag.hash : tag.category), at - position);
    }
  }

  private addAdjacent(context: Context, place: Place): void {
    for (let side = -1; side <= 1; side += 2) {
      this.add(Kind.adjacent, mix(side, formHash(context, place, place.position + side)), side);
    }
  }

  private addBigrams(context: Context, place: Place): void {
    for (let side = -1; side <= 1; side += 2) {
      const nearer = formHash(context, place, place.position + side);
      if (nearer === SENTENCE_EDGE) continue;
      this.add(Kind.bigram, mix3(side, nearer, formHash(context, place, place.position + 2 * side)), side);
    }
  }

  private addCapital(context: Context, { position, sentence }: Place): void {
    const first = context.tokenAt(position).form[0];
    if (position > sentence.start && first !== first.toLowerCase()) this.add(Kind.capital, 0, 0);
  }

  /** The frame's markers, or its content words. */
  private addClause(context: Context, place: Place, kind: number): void {
    for (let side = -1; side <= 1; side += 2) {
      for (let offset = side, end = reachOf(context, place, side); offset !== end; offset += side) {
        const at = place.position + offset;
        const token = context.tokenAt(at);
        if (kind === Kind.frame && isInFrame(token)) this.add(kind, frameHash(token, side), offset);
        if (kind === Kind.argument && isArgument(token)) this.add(kind, argumentHash(context, at), offset);
      }
    }
  }

  private add(kind: number, value: number, offset: number): void {
    const { hashes, offsets, featureIn, slotOf, count } = this;
    const hash = mix(kind, value);
    let slot = hash & (SEEN_SLOTS - 1);
    for (let seen = featureIn[slot]; seen < count && slotOf[seen] === slot; seen = featureIn[slot]) {
      if (hashes[seen] === hash) {
        if (Math.abs(offset) < Math.abs(offsets[seen])) offsets[seen] = offset;
        return;
      }
      slot = (slot + 1) & (SEEN_SLOTS - 1);
    }
    featureIn[slot] = count;
    slotOf[count] = slot;
    hashes[count] = hash;
    this.kinds[count] = kind;
    offsets[count] = offset;
    this.count++;
  }
}
