export interface ClauseRules {
  /** Punctuation that ends a clause whatever stands around it. */
  readonly stops: readonly string[];
  /** Punctuation that may end a clause, or only part the items of a list. */
  readonly pauses: readonly string[];
  /** Lemmas of verbs that can stand between a preverb and the verb that it belongs to. */
  readonly auxiliaries: readonly string[];
  /** Words that can stand between a preverb and the participle that it belongs to. */
  readonly particles: readonly string[];
  /** Conjunctions across which an auxiliary can draw a preverb: `el kell, hogy menjen`. */
  readonly complementisers: readonly string[];
}
