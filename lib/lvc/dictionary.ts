import { hashText, mix3 } from '../document/hash.ts';
import { lexemeOf, type Token } from '../document/token.ts';
import type { LvcRules } from '../languages/lvc-rules.ts';
import type { HashIndex } from '../learning/hash-index.ts';
import type { ModelKind } from '../learning/model-file.ts';

export const LVC_DICTIONARY: ModelKind = { name: 'LVC dictionary', version: 1 };

export interface LvcDictionary {
  readonly verbs: readonly string[];
  readonly verbIndex: HashIndex;
  /** From `typeKey` to an entry. */
  readonly types: HashIndex;
  /** From the hash of a one-word compound to an entry. Compounds have the first entries. */
  readonly compounds: HashIndex;
  /** The dictionary form of each compound's entry, packed. */
  readonly compoundForms: Uint8Array;
  /** The hashes of the nouns that some LVC has. */
  readonly nouns: HashIndex;
  /** For each entry, the log-odds that a match is an LVC, and whether it is `LVC.cause`. */
  readonly logOdds: Float32Array;
  readonly causative: Uint8Array;
  /** What each placement adds to the log-odds. */
  readonly placementWeights: Float32Array;
}

/** `noun` is a lexeme's hash or, for an open type that takes any noun of a kind, a `nounKind`. */
export function typeKey(verbId: number, noun: number, marker: string): number {
  return mix3(verbId, noun, hashText(marker));
}

/** Sorts nouns by how likely they are to name an event, from 0 to 3. */
export function nounKind(noun: Token, inOtherLvc: boolean, rules: LvcRules): number {
  const lexeme = lexemeOf(noun);
  const known = inOtherLvc ? 2 : 0;
  for (const suffix of rules.eventSuffixes) if (lexeme.endsWith(suffix)) return known + 1;
  return known;
}
