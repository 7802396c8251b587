import { hashText } from '../../document/hash.ts';
import { Pos } from '../../document/tag.ts';
import { hashLexeme, lexemeOf, type Token } from '../../document/token.ts';
import type { Language } from '../../languages/language.ts';
import { type HashIndex, lookUp } from '../../learning/hash-index.ts';
import { linkByCase } from '../case-linker.ts';
import { isNoun, type Link, NO_PREPOSITION, PLACEMENTS, SHAPES, Shape } from '../link.ts';
import { linkByOrder } from '../order-linker.ts';
import { Arc, linkByTree } from './arcs.ts';
import { typeKeyOf } from './knowledge.ts';

/** The placement of a noun that only the tree ties to the verb. */
const UNPLACED: number = PLACEMENTS;

const TREE_REACH = 16;

/** A verb that could be light, and a noun that may depend on it. */
export interface Candidate {
  /** Positions in the sentence. */
  readonly verb: number;
  readonly noun: number;
  readonly preposition: number;
  readonly verbId: number;
  readonly shape: number;
  readonly marker: string;
  /** What word order and endings say, and what the tree says. */
  readonly placement: number;
  readonly arc: number;
  readonly verbHash: number;
  readonly markerHash: number;
  /** The key of its type. */
  readonly key: number;
}

export function spanOf({ verb, noun, preposition }: Candidate): number[] {
  if (preposition !== NO_PREPOSITION) return [verb, preposition, noun].sort((a, b) => a - b);
  return verb < noun ? [verb, noun] : [noun, verb];
}

export class CandidateFinder {
  readonly #verbHashes: Int32Array;
  readonly #verbIndex: HashIndex;
  readonly #language: Language;

  /** `verbIndex` is what `indexVerbs` makes of `verbs`. */
  constructor(verbs: readonly string[], verbIndex: HashIndex, language: Language) {
    this.#verbHashes = Int32Array.from(verbs, hashLexeme);
    this.#verbIndex = verbIndex;
    this.#language = language;
  }

  /** The candidates of one verb are neighbours in the list. */
  find(tokens: readonly Token[]): Candidate[] {
    const found: Candidate[] = [];
    for (let verb = 0; verb < tokens.length; verb++) {
      const { pos } = tokens[verb].tag;
      const isVerb = pos === Pos.VERB || pos === Pos.AUX;
      if (!isVerb && pos !== Pos.NOUN && pos !== Pos.ADJ && pos !== Pos.ADV) continue;
      const entry = lookUp(this.#verbIndex, tokens[verb].lexemeHash);
      if (entry >= 0 && (isVerb || entry % SHAPES !== Shape.VERB)) this.#addNouns(tokens, verb, entry, found);
    }
    return found;
  }

  #addNouns(tokens: readonly Token[], verb: number, entry: number, found: Candidate[]): void {
    const rules = this.#language.lvc;
    const linker = rules.marking === 'case' ? linkByCase : linkByOrder;
    const idiomNouns = rules.idioms.get(lexemeOf(tokens[verb]));
    const first = found.length;
    const end = Math.min(tokens.length, verb + TREE_REACH + 1);
    for (let noun = Math.max(0, verb - TREE_REACH); noun < end; noun++) {
      const { tag } = tokens[noun];
      // A quantifier can stand for the object: `eleget tesz`.
      const isObjectNumeral = tag.pos === Pos.NUM && tag.case !== '' && tag.case === rules.objectMarker;
      if (noun === verb || !(isNoun(tag.pos) || isObjectNumeral)) continue;
      const near = Math.abs(noun - verb) <= rules.reach;
      const placed = near ? linker(tokens, verb, entry % SHAPES, noun, this.#language) : undefined;
      const parsed = linkByTree(tokens, verb, noun, rules);
      const agree = placed?.marker === parsed?.marker;
      // The idiom itself stays a candidate, since some corpora count it.
      const isIdiom = (placed || parsed) && idiomNouns?.includes(tokens[noun].text.toLowerCase());
      if (isIdiom) found.length = first;
      if (placed)
        found.push(
          this.#candidate(
            tokens,
            verb,
            noun,
            entry,
            placed,
            placed.placement,
            parsed && agree ? parsed.placement : Arc.NONE,
          ),
        );
      if (parsed && !agree) found.push(this.#candidate(tokens, verb, noun, entry, parsed, UNPLACED, parsed.placement));
      if (isIdiom) return;
    }
  }

  #candidate(
    tokens: readonly Token[],
    verb: number,
    noun: number,
    entry: number,
    { marker, preposition }: Link,
    placement: number,
    arc: number,
  ): Candidate {
    const shape = entry % SHAPES;
    const verbId = (entry - shape) / SHAPES;
    const verbHash = this.#verbHashes[verbId];
    const markerHash = hashText(marker);
    const key = typeKeyOf(verbHash, tokens[noun].lexemeHash, markerHash);
    return { verb, noun, preposition, verbId, shape, marker, placement, arc, verbHash, markerHash, key };
  }
}
