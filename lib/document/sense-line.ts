/** One line of a concordance: raw text, so that it outlives any tokeniser or model. `left + keyword + right` is the text. */
export interface SenseLine {
  /** Names the model: a lemma, or a set of lemmas that share forms, such as `bán/bánik`. */
  readonly lemma: string;
  /** A UD part of speech. */
  readonly pos?: string;
  /** The label, if the line has one. */
  readonly sense?: string;
  /** Other senses that the labeller also accepts. */
  readonly alsoRight?: readonly string[];
  readonly left: string;
  readonly keyword: string;
  readonly right: string;
  /** Lines of one source may overlap, so cross-validation keeps them together. */
  readonly source?: string;
}
