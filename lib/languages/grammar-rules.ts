export interface GrammarRules {
  /** Misspellings that never change which word is meant, mended before analysis. */
  readonly spellingFixes: readonly (readonly [wrong: RegExp, right: string])[];
  /** Inflectional prefixes that a lemma may lack. */
  readonly inflectionalPrefixes: readonly string[];
}
