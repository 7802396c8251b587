import { hashText, mix } from './hash.ts';

/** The Universal Dependencies parts of speech, numbered for the hot path. 0 is "none". */
// biome-ignore format: a table
export const Pos = {
  ADJ: 1, ADP: 2, ADV: 3, AUX: 4, CCONJ: 5, DET: 6, INTJ: 7, NOUN: 8, NUM: 9,
  PART: 10, PRON: 11, PROPN: 12, PUNCT: 13, SCONJ: 14, SYM: 15, VERB: 16, X: 17,
} as const;

const POS_BY_NAME: ReadonlyMap<string, number> = new Map(Object.entries(Pos));

/** The number of a UD part of speech, or 0 for anything else. */
export function posNumber(upos: string): number {
  return POS_BY_NAME.get(upos) ?? 0;
}

/** A part of speech with its features, parsed once and shared by every token that has it. */
export interface Tag {
  readonly upos: string;
  /** UD features, or '' for none. */
  readonly feats: string;
  readonly pos: number;
  /** The values of Case and VerbForm, or ''. */
  readonly case: string;
  readonly verbForm: string;
  readonly possessed: boolean;
  /** A verbal prefix that stands apart from its verb. UD has no feature for it, so it is never written out. */
  readonly preverb: boolean;
  readonly hash: number;
  /** Hash of the inflectional category: part of speech, case and verb form. */
  readonly category: number;
  /** Hash of the category and of the other features that bear on where a word attaches. */
  readonly syntax: number;
}

function featureValue(feats: string, name: string): string {
  const feature = feats.split('|').find((pair) => pair.startsWith(`${name}=`));
  return feature?.slice(name.length + 1) ?? '';
}

const SYNTACTIC_FEATURE = /^(Case|VerbForm|PronType|Poss|Voice=Pass|Person\[psor\]=3|Degree=Cmp|NumType=Ord)/;

export function createTag(upos: string, feats: string, preverb: boolean = false): Tag {
  const pos = posNumber(upos);
  const grammaticalCase = featureValue(feats, 'Case');
  const verbForm = featureValue(feats, 'VerbForm');
  return {
    upos,
    feats,
    pos,
    case: grammaticalCase,
    verbForm,
    possessed: feats.includes('[psor]'),
    preverb,
    hash: mix(hashText(`${upos} ${feats}`), Number(preverb)),
    category: mix(hashText(`${upos} ${grammaticalCase} ${verbForm}`), Number(preverb)),
    syntax: mix(
      hashText(`${upos} ${feats.split('|').filter((pair) => SYNTACTIC_FEATURE.test(pair))}`),
      Number(preverb),
    ),
  };
}

export const NO_TAG: Tag = createTag('', '');
