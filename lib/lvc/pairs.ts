import { Pos } from '../document/tag.ts';
import { hashLexeme, lexemeOf, type Token } from '../document/token.ts';
import type { Language } from '../languages/language.ts';
import type { LvcRules } from '../languages/lvc-rules.ts';
import { buildIndex, type HashIndex, lookUp } from '../learning/hash-index.ts';
import { linkByCase } from './case-linker.ts';
import { isNoun, type Link, type Linker, NO_PREPOSITION, SHAPES, Shape } from './link.ts';
import { linkByOrder } from './order-linker.ts';

const LINKERS: Readonly<Record<LvcRules['marking'], Linker>> = { case: linkByCase, preposition: linkByOrder };

/** A light verb and a noun that may depend on it: a candidate for an LVC. */
export interface Pair {
  /** The verb's number in the list that was indexed. */
  readonly verbId: number;
  /** Positions in the sentence. */
  readonly verb: number;
  readonly noun: number;
  readonly link: Link;
}

/** A verb's own lexeme and those of its variants. */
export function lexemesOfVerb(verb: string, rules: LvcRules): string[] {
  return [verb, ...[...rules.verbVariants].filter(([, base]) => base === verb).map(([variant]) => variant)];
}

/** Leads from the hash of each lexeme that shows one of the verbs to that verb and its shape. */
export function indexVerbs(verbs: readonly string[], rules: LvcRules): HashIndex {
  const entries = new Map<number, number>();
  verbs.forEach((verb, verbId) => {
    for (const lexeme of lexemesOfVerb(verb, rules)) {
      const { active, passive, nominal } = rules.derivatives(lexeme);
      [active, passive, nominal].forEach((words, kind) => {
        for (const hash of words.map(hashLexeme)) {
          if (!entries.has(hash)) entries.set(hash, verbId * SHAPES + Shape.ACTIVE + kind);
        }
      });
      entries.set(hashLexeme(lexeme), verbId * SHAPES + Shape.VERB);
    }
  });
  return buildIndex(entries);
}

export function findPairs(tokens: readonly Token[], verbIndex: HashIndex, language: Language): Pair[] {
  const { marking, reach, idioms, objectMarker } = language.lvc;
  const linker = LINKERS[marking];
  const pairs: Pair[] = [];
  for (let verb = 0; verb < tokens.length; verb++) {
    const { pos } = tokens[verb].tag;
    const isVerb = pos === Pos.VERB || pos === Pos.AUX;
    if (!isVerb && pos !== Pos.NOUN && pos !== Pos.ADJ && pos !== Pos.ADV) continue;
    const entry = lookUp(verbIndex, tokens[verb].lexemeHash);
    const shape = entry % SHAPES;
    if (entry < 0 || (shape === Shape.VERB && !isVerb)) continue;
    const firstPair = pairs.length;
    const idiomNouns = idioms.get(lexemeOf(tokens[verb]));
    const end = Math.min(tokens.length, verb + reach + 1);
    for (let noun = Math.max(0, verb - reach); noun < end; noun++) {
      const { tag } = tokens[noun];
      // A quantifier can stand for the object: `eleget tesz`.
      const isObjectNumeral = tag.pos === Pos.NUM && tag.case !== '' && tag.case === objectMarker;
      if (noun === verb || !(isNoun(tag.pos) || isObjectNumeral)) continue;
      const link = linker(tokens, verb, shape, noun, language);
      if (link && idiomNouns?.includes(tokens[noun].text.toLowerCase())) {
        pairs.length = firstPair;
        break;
      }
      if (link) pairs.push({ verbId: (entry - shape) / SHAPES, verb, noun, link });
    }
  }
  return pairs;
}

/** The positions that a pair would mark, ascending. */
export function spanOf({ verb, noun, link }: Pair): number[] {
  if (link.preposition !== NO_PREPOSITION) return [verb, link.preposition, noun];
  return verb < noun ? [verb, noun] : [noun, verb];
}
