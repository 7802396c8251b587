import { EMPTY_HASH, extendHash, mix } from '../../document/hash.ts';
import { createTag, type Tag } from '../../document/tag.ts';
import { type HashIndex, lookUp } from '../../learning/hash-index.ts';
import { unpackStrings } from '../../learning/model-file.ts';
import { parseRule, type Rule } from './rule.ts';

export const MAX_ENDING: number = 10;

export interface LexiconData {
  /** Most frequent first. */
  readonly tags: readonly (readonly [upos: string, feats: string, preverb: boolean])[];
  /** Packed strings, ordered by the number of forms that follow each rule. */
  readonly rules: Uint8Array;
  /** The number of leading rules that more than one form follows. */
  readonly productiveRules: number;
  /** From `formKey` and `endingKey` to a place in `lists`. */
  readonly forms: HashIndex;
  readonly endings: HashIndex;
  /** Each list is a length, a total count, and that many (rule, count) pairs. */
  readonly lists: Int32Array;
  /** From a lower-case lemma's hash to its facts. */
  readonly lemmas: HashIndex;
}

/** Forms are hashed from the end, so that one pass gives the keys of all their tails and endings. */
export function formKey(form: string): number {
  let hash = EMPTY_HASH;
  for (let i = form.length - 1; i >= 0; i--) hash = extendHash(hash, form.charCodeAt(i));
  return hash;
}

export function endingKey(kind: number, tailKey: number): number {
  return mix(tailKey, kind);
}

/** Which rules each known form and each ending has followed, and which strings are lemmas. */
export class Lexicon {
  readonly data: LexiconData;
  readonly tags: readonly Tag[];
  private readonly ruleLines: readonly string[];
  private readonly rules: (Rule | undefined)[];

  constructor(data: LexiconData) {
    this.data = data;
    this.tags = data.tags.map(([upos, feats, preverb]) => createTag(upos, feats, preverb));
    this.ruleLines = unpackStrings(data.rules);
    this.rules = this.ruleLines.map(() => undefined);
  }

  get ruleCount(): number {
    return this.rules.length;
  }

  rule(id: number): Rule {
    this.rules[id] ??= parseRule(this.ruleLines[id]);
    return this.rules[id];
  }

  /** How often the treebank has exactly this form. */
  countOf(form: string): number {
    const list = lookUp(this.data.forms, formKey(form));
    return list < 0 ? 0 : this.data.lists[list + 1];
  }

  factsOf(lemmaHash: number): number {
    return Math.max(0, lookUp(this.data.lemmas, lemmaHash));
  }
}
