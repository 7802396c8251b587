export interface GrammarRules {
  /** Misspellings that never change which word is meant, mended before analysis. */
  readonly spellingFixes: readonly (readonly [wrong: RegExp, right: string])[];
  /** How a stem that shows before a suffix may differ from the lemma. Tried when the stem is not in the dictionary. */
  readonly stemChanges: readonly (readonly [stem: RegExp, lemma: string])[];
  /** Inflectional prefixes that a lemma may lack. */
  readonly inflectionalPrefixes: readonly string[];
}
