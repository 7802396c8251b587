import { charCodeAt, EMPTY_HASH, extendHash, hashText } from '../../document/hash.ts';
import type { IndexedRule } from './lexicon.ts';
import { shapeOf } from './spelling.ts';

export const MAX_TAIL: number = 16;

/** The hashes of one form's beginnings and ends, which let rules be tried without building strings. */
export class FormKeys {
  /** `tails[n]` is the `formKey` of the last n letters, or of the whole form if it is shorter. */
  readonly tails: Int32Array = new Int32Array(MAX_TAIL + 1);
  /** `heads[n]` is the hash of the first n letters. */
  heads: Int32Array = new Int32Array(64);
  lower: string = '';
  lowerKey: number = 0;
  length: number = 0;
  shape: number = 0;

  set(form: string): void {
    const lower = form.toLowerCase();
    const { length } = lower;
    if (length >= this.heads.length) this.heads = new Int32Array(2 * length);
    const { heads, tails } = this;
    let tail = EMPTY_HASH;
    heads[0] = tails[0] = EMPTY_HASH;
    for (let i = 0; i < length; i++) {
      heads[i + 1] = extendHash(heads[i], charCodeAt.call(lower, i));
      tail = extendHash(tail, charCodeAt.call(lower, length - 1 - i));
      if (i < MAX_TAIL) tails[i + 1] = tail;
    }
    for (let i = length + 1; i <= MAX_TAIL; i++) tails[i] = tail;
    this.lower = lower;
    this.lowerKey = tail;
    this.length = length;
    this.shape = shapeOf(form);
  }

  /** Hash of the form in lower case. */
  get hash(): number {
    return this.heads[this.length];
  }

  fits(rule: IndexedRule): boolean {
    const stem = this.length - rule.prefixLength - rule.stripLength;
    if (stem < 0 || (stem === 0 && rule.add === '')) return false;
    if (rule.prefixLength > 0 && !this.lower.startsWith(rule.prefix)) return false;
    return rule.stripLength > MAX_TAIL
      ? this.lower.endsWith(rule.strip)
      : this.tails[rule.stripLength] === rule.stripKey;
  }

  /** Hash of the lower-case lemma that the rule makes. */
  hashLemma(rule: IndexedRule): number {
    const end = this.length - rule.stripLength;
    const stem = rule.prefixLength === 0 ? this.heads[end] : hashText(this.lower.slice(rule.prefixLength, end));
    return rule.add === '' ? stem : hashText(rule.lowerAdd, stem);
  }
}
