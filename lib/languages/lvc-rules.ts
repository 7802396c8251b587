/** The lemmas that a tagger gives to words made from a verb. A form that does not exist does no harm. */
export interface Derivatives {
  /** Participles whose noun stands as it would with the verb: `döntést hozó`. */
  readonly active: readonly string[];
  /** Participles that qualify the verb's object: `a hozott döntés`. */
  readonly passive: readonly string[];
  /** Names of the action: `a döntés meghozatala`. */
  readonly nominal: readonly string[];
}

export interface LvcRules {
  /** What shows a noun's tie to its verb. The marker of an LVC is its noun's case, or its fixed preposition. */
  readonly marking: 'case' | 'preposition';
  /** The marker of a direct object. */
  readonly objectMarker: string;
  /** Lexemes that count as another verb, which they differ from only in aspect or spelling. */
  readonly verbVariants: ReadonlyMap<string, string>;
  /** For a verb, the nouns with which it makes an idiom, and so no LVC with any other noun: `sor kerül`. */
  readonly idioms: ReadonlyMap<string, readonly string[]>;
  /** How many tokens may lie from a verb to its noun. */
  readonly reach: number;
  /** Endings of nouns that tend to name an event or a state. */
  readonly eventSuffixes: readonly string[];
  /** Nouns that pass their role on to the noun after their preposition: `a lot of work`. */
  readonly quantityNouns: readonly string[];
  /** Nouns that serve as adverbs, and so make no compound with the noun before: `a decision tomorrow`. */
  readonly timeNouns?: readonly string[];
  derivatives(verb: string): Derivatives;
  /** The lemmas of the one-word compounds of a verb's derivatives with a noun. */
  compounds(derivatives: Derivatives, noun: string, marker: string): string[];
  dictionaryForm(verb: string, noun: string, marker: string): string;
}
