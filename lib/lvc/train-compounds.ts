import type { Sentence } from '../document/sentence.ts';
import { hashLexeme } from '../document/token.ts';
import type { LvcRules } from '../languages/lvc-rules.ts';
import { lexemesOfVerb } from './pairs.ts';
import { Tallies, Tally } from './tally.ts';
import { lvcAt } from './training-matches.ts';

export interface LvcType {
  readonly verb: string;
  readonly noun: string;
  readonly marker: string;
  readonly probability: number;
  readonly causative: boolean;
}

/** One dictionary entry for the one-word compounds that share a type and a probability. */
export interface CompoundEntry extends LvcType {
  readonly hashes: readonly number[];
}

/** Spells the compounds of each type, and weighs each by how the labelled text treats it. */
export function trainCompounds(
  types: readonly LvcType[],
  sentences: readonly Sentence[],
  rules: LvcRules,
): CompoundEntry[] {
  const typeOfCompound = new Map<number, LvcType>();
  for (const type of types.toSorted((a, b) => a.probability - b.probability)) {
    for (const lexeme of lexemesOfVerb(type.verb, rules)) {
      const compounds = rules.compounds(rules.derivatives(lexeme), type.noun, type.marker);
      for (const compound of compounds) typeOfCompound.set(hashLexeme(compound), type);
    }
  }
  const seen = new Tallies();
  for (const sentence of sentences) {
    sentence.tokens.forEach(({ lexemeHash }, at) => {
      if (typeOfCompound.has(lexemeHash)) seen.of(lexemeHash).add(lvcAt(sentence, [at]));
    });
  }
  // Each distinct compound counts once, so that a frequent one does not set the rate for those never seen.
  const distinct = new Tally();
  for (const { hits, matches } of seen.values()) {
    distinct.matches++;
    distinct.hits += hits / matches;
  }
  const prior = distinct.share(0.5, 2);

  const entries: CompoundEntry[] = [];
  const unseen = new Map<LvcType, number[]>();
  for (const [hash, type] of typeOfCompound) {
    const tally = seen.get(hash);
    if (tally) entries.push({ ...type, probability: tally.share(prior, 1), hashes: [hash] });
    else unseen.set(type, [...(unseen.get(type) ?? []), hash]);
  }
  for (const [type, hashes] of unseen)
    entries.push({ ...type, probability: Math.min(prior, type.probability), hashes });
  return entries;
}
