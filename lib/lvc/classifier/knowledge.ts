import { hashText, mix3 } from '../../document/hash.ts';
import { hashLexeme } from '../../document/token.ts';
import { buildIndex, type HashIndex } from '../../learning/hash-index.ts';
import { packStrings, unpackStrings } from '../../learning/model-file.ts';

export const TYPE_LABELS = ['LVC.full', 'LVC.cause', 'literal', 'idiom'] as const;
export type TypeLabel = (typeof TYPE_LABELS)[number];

/** An LVC, or a lookalike, apart from any sentence. */
export interface LabelledType {
  readonly verb: string;
  readonly noun: string;
  /** The noun's case or fixed preposition. */
  readonly marker: string;
  readonly label: TypeLabel;
}

/** What is known of a language's verbs and nouns without any labelled corpus. */
export interface LvcKnowledge {
  /** The types that a list labels, as `packTypes` gives them. Only training reads them. */
  readonly types: Uint8Array;
  /** From `keyOfType` to the type's `TypeFact`s. */
  readonly typeFacts: HashIndex;
  /** From a noun's hash to its `NounFact`s. */
  readonly nounFacts: HashIndex;
  /** The hashes of those compounds of the listed types that occur in unlabelled text. */
  readonly compounds: Int32Array;
}

export const NO_KNOWLEDGE: LvcKnowledge = {
  types: new Uint8Array(),
  typeFacts: buildIndex(new Map()),
  nounFacts: buildIndex(new Map()),
  compounds: new Int32Array(),
};

/** Facts are small numbers, packed into one integer. Each has five bits, from the one named here. */
// biome-ignore format: a table
export const TypeFact = { LABEL: 0, IN_LEXICON: 5, FREQUENCY: 10, SHARE_OF_NOUN: 15, ASSOCIATION: 20 } as const;
// biome-ignore format: a table
export const NounFact = { DERIVATION: 0, LISTED_EVENT: 5, CLASS: 10, EVENT_SHARE: 15, LIGHT_SHARE: 20 } as const;

export const factOf = (facts: number, fact: number): number => (facts >> fact) & 31;

export const withoutFact = (facts: number, fact: number): number => facts & ~(31 << fact);

export const typeKeyOf = (verb: number, noun: number, marker: number): number => mix3(verb, noun, marker);

export function keyOfType({ verb, noun, marker }: Omit<LabelledType, 'label'>): number {
  return typeKeyOf(hashLexeme(verb), hashLexeme(noun), hashText(marker));
}

export const isLvc = ({ label }: LabelledType): boolean => label === 'LVC.full' || label === 'LVC.cause';

export function packTypes(types: readonly LabelledType[]): Uint8Array {
  return packStrings(
    types.map(({ verb, noun, marker, label }) => [verb, noun, marker, TYPE_LABELS.indexOf(label)].join('\t')),
  );
}

export function unpackTypes(packed: Uint8Array): LabelledType[] {
  return unpackStrings(packed).map((line) => {
    const [verb, noun, marker, label] = line.split('\t');
    return { verb, noun, marker, label: TYPE_LABELS[Number(label)] };
  });
}
