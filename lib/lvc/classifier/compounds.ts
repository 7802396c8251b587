import type { Sentence } from '../../document/sentence.ts';
import { hashLexeme, lexemeOf } from '../../document/token.ts';
import type { LvcRules } from '../../languages/lvc-rules.ts';
import { buildIndex, type HashIndex, indexEntries } from '../../learning/hash-index.ts';
import { packStrings, unpackStrings } from '../../learning/model-file.ts';
import { Tallies, Tally } from '../tally.ts';
import { lvcAt } from './examples.ts';
import type { LabelledType } from './knowledge.ts';
import { lexemesOfVerb } from './verbs.ts';

/** LVCs that are written as one word: `döntéshozatal`. */
export interface Compounds {
  /** From a lexeme's hash to its packed entry: the number of its form, whether it is causative, and a percentage. */
  readonly index: HashIndex;
  /** Dictionary forms, packed. */
  readonly forms: Uint8Array;
}

export interface Compound {
  readonly form: string;
  readonly causative: boolean;
  readonly probability: number;
}

/** How many occurrences a prior is worth: so few that one correction outweighs it. */
const PRIOR_STRENGTH = 0.5;

export function compoundOf(entry: number, forms: readonly string[]): Compound {
  return { form: forms[entry >> 8], causative: (entry & 128) > 0, probability: (entry & 127) / 100 };
}

function packCompounds(compounds: ReadonlyMap<number, Compound>): Compounds {
  const forms = new Map<string, number>();
  const entries = new Map<number, number>();
  for (const [hash, { form, causative, probability }] of compounds) {
    if (!forms.has(form)) forms.set(form, forms.size);
    const percentage = Math.min(99, Math.round(100 * probability));
    entries.set(hash, ((forms.get(form) as number) << 8) | (causative ? 128 : 0) | percentage);
  }
  return { index: buildIndex(entries), forms: packStrings([...forms.keys()]) };
}

/** The hash of every compound that the types could make, with its type. */
export function spellCompounds(types: readonly LabelledType[], rules: LvcRules): Map<number, LabelledType> {
  const spelt = new Map<number, LabelledType>();
  for (const type of types) {
    for (const lexeme of lexemesOfVerb(type.verb, rules)) {
      for (const compound of rules.compounds(rules.derivatives(lexeme), type.noun, type.marker))
        spelt.set(hashLexeme(compound), type);
    }
  }
  return spelt;
}

/** Weighs each spelt compound, and each word that is labelled as an LVC by itself, by how the text treats it. */
export function trainCompounds(
  spelt: ReadonlyMap<number, LabelledType>,
  sentences: readonly Sentence[],
  rules: LvcRules,
  base?: Compounds,
): Compounds {
  const baseForms = base ? unpackStrings(base.forms) : [];
  const compounds = new Map(
    base && Array.from(indexEntries(base.index), ([hash, entry]) => [hash, compoundOf(entry, baseForms)]),
  );
  const labelled = new Map<number, string>();
  for (const { tokens, lvcs = [] } of sentences) {
    for (const {
      tokens: [at, next],
    } of lvcs)
      if (next === undefined) labelled.set(tokens[at].lexemeHash, lexemeOf(tokens[at]).toLowerCase());
  }
  const seen = new Tallies();
  for (const sentence of sentences) {
    sentence.tokens.forEach(({ lexemeHash: hash }, at) => {
      if (spelt.has(hash) || labelled.has(hash) || compounds.has(hash)) seen.of(hash).add(lvcAt(sentence, [at]));
    });
  }
  // Each distinct compound counts once, so that a frequent one does not set the rate for those never seen.
  const distinct = new Tally();
  for (const [hash, { hits, matches }] of seen) {
    if (!spelt.has(hash)) continue;
    distinct.matches++;
    distinct.hits += hits / matches;
  }
  const probability = distinct.share(0.5, 2);
  for (const [hash, { verb, noun, marker, label }] of spelt) {
    if (!compounds.has(hash))
      compounds.set(hash, {
        form: rules.dictionaryForm(verb, noun, marker),
        causative: label === 'LVC.cause',
        probability,
      });
  }
  for (const [hash, tally] of seen) {
    const prior = compounds.get(hash) ?? { form: labelled.get(hash) as string, causative: false, probability };
    const causative = tally.hits > 0 ? tally.causative : prior.causative;
    compounds.set(hash, { form: prior.form, causative, probability: tally.share(prior.probability, PRIOR_STRENGTH) });
  }
  return packCompounds(compounds);
}
