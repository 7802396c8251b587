import { charCodeAt, EMPTY_HASH, extendHash, hashText, mix } from '../../document/hash.ts';
import { createTag, type Tag } from '../../document/tag.ts';
import { type HashIndex, lookUp } from '../../learning/hash-index.ts';
import { unpackStrings } from '../../learning/model-file.ts';
import { Casing, formatRule, parseRule, type Rule } from './rule.ts';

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
  for (let i = form.length - 1; i >= 0; i--) hash = extendHash(hash, charCodeAt.call(form, i));
  return hash;
}

export function endingKey(kind: number, tailKey: number): number {
  return mix(tailKey, kind);
}

/** A rule, with the numbers that stand for its strings on the hot path. */
export interface IndexedRule extends Rule {
  readonly tag: Tag;
  readonly lowerAdd: string;
  readonly prefixLength: number;
  readonly stripLength: number;
  readonly stripKey: number;
  /** Hash of the change of letters, or 0 if there is none. */
  readonly edit: number;
}

/** Which rules each known form and each ending has followed, and which strings are lemmas. */
export class Lexicon {
  readonly data: LexiconData;
  readonly tags: readonly Tag[];
  /** Rules that keep the form as it is, for emoji and for a form that no other rule fits. */
  readonly symbolRule: number;
  readonly unknownRule: number;
  private readonly ruleLines: string[];
  private readonly rules: (IndexedRule | undefined)[];

  constructor(data: LexiconData) {
    const tags = data.tags.map(([upos, feats, preverb]) => createTag(upos, feats, preverb));
    const addRuleFor = (upos: string): number => {
      const tagId = tags.push(createTag(upos, '')) - 1;
      return this.ruleLines.push(formatRule({ prefix: '', strip: '', add: '', casing: Casing.kept, tagId })) - 1;
    };
    this.data = data;
    this.tags = tags;
    this.ruleLines = unpackStrings(data.rules);
    this.symbolRule = addRuleFor('SYM');
    this.unknownRule = addRuleFor('X');
    this.rules = this.ruleLines.map(() => undefined);
  }

  get ruleCount(): number {
    return this.rules.length;
  }

  rule(id: number): IndexedRule {
    return this.rules[id] ?? this.indexRule(id);
  }

  private indexRule(id: number): IndexedRule {
    const { prefix, strip, add, casing, tagId } = parseRule(this.ruleLines[id]);
    const edit = prefix + strip + add === '' ? 0 : hashText(`${prefix} ${strip} ${add}`);
    const tag = this.tags[tagId];
    const [prefixLength, stripLength, stripKey] = [prefix.length, strip.length, formKey(strip)];
    this.rules[id] = {
      prefix,
      strip,
      add,
      casing,
      tagId,
      tag,
      lowerAdd: add.toLowerCase(),
      prefixLength,
      stripLength,
      stripKey,
      edit,
    };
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
