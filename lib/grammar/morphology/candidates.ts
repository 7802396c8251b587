import { lookUp } from '../../learning/hash-index.ts';
import { FormKeys, MAX_TAIL } from './form-keys.ts';
import { endingKey, formKey, type Lexicon, MAX_ENDING } from './lexicon.ts';
import { kindOf } from './spelling.ts';

const MAX_CANDIDATES = 64;
/** A form seen this often is taken to have shown all its analyses. */
const WELL_KNOWN = 60;
const MIN_GUESS = 0.01;
const MIN_TAIL = 4;
const MIN_COMPOUND_HEAD = 2;

/** Where the support for a candidate comes from. */
export const Source = { form: 0, lowerCase: 1, tail: 2, ending: 3 } as const;
const SOURCES = 4;

/** The rules that may apply to one form, each with its share of every source. Reused from form to form. */
export class Candidates {
  readonly lexicon: Lexicon;
  readonly ruleIds: Int32Array = new Int32Array(MAX_CANDIDATES);
  readonly keys: FormKeys = new FormKeys();
  /** How often the form, its lower case and its longest known tail were seen. */
  readonly totals: Int32Array = new Int32Array(SOURCES);
  size: number = 0;
  tailLength: number = 0;
  wellKnown: boolean = false;
  private readonly shares: Float64Array = new Float64Array(MAX_CANDIDATES * SOURCES);
  /** For each rule, its candidate's position plus one. */
  private readonly slots: Uint8Array;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
    this.slots = new Uint8Array(lexicon.ruleCount);
  }

  share(candidate: number, source: number): number {
    return this.shares[candidate * SOURCES + source];
  }

  gather(form: string): void {
    this.start(form);
    const { forms } = this.lexicon.data;
    const isLower = this.keys.lower === form;
    this.addList(lookUp(forms, isLower ? this.keys.lowerKey : formKey(form)), Source.form, 1);
    this.wellKnown = this.size > 0 && this.totals[Source.form] >= WELL_KNOWN;
    if (this.wellKnown) return;
    if (!isLower) this.addList(lookUp(forms, this.keys.lowerKey), Source.lowerCase, 1);
    if (this.size === 0) this.addLongestTail();
    this.addEndings();
  }

  private start(form: string): void {
    for (let i = 0; i < this.size; i++) this.slots[this.ruleIds[i]] = 0;
    for (let source = 0; source < SOURCES; source++) this.totals[source] = 0;
    this.size = 0;
    this.tailLength = 0;
    this.keys.set(form);
  }

  /** A compound inflects as its last part does. */
  private addLongestTail(): void {
    for (let length = Math.min(MAX_TAIL, this.keys.length - MIN_COMPOUND_HEAD); length >= MIN_TAIL; length--) {
      const list = lookUp(this.lexicon.data.forms, this.keys.tails[length]);
      if (list < 0) continue;
      this.tailLength = length;
      this.addList(list, Source.tail, 1);
      return;
    }
  }

  /** Witten-Bell interpolation, from the longest known ending down to none. */
  private addEndings(): void {
    const { endings, lists } = this.lexicon.data;
    const kind = kindOf(this.keys.shape);
    let mass = 1;
    for (let length = Math.min(MAX_ENDING, this.keys.length - 1); length >= 0 && mass > MIN_GUESS; length--) {
      const list = lookUp(endings, endingKey(kind, this.keys.tails[length]));
      if (list < 0) continue;
      // Capped, so that a rule that only a shorter ending knows still gets a hearing.
      const trust = Math.min(0.8, lists[list + 1] / (lists[list + 1] + 2 * lists[list] + 1));
      this.addList(list, Source.ending, mass * trust);
      mass *= 1 - trust;
    }
  }

  private addList(list: number, source: number, weight: number): void {
    if (list < 0) return;
    const { lists } = this.lexicon.data;
    const total = lists[list + 1];
    this.totals[source] = total;
    for (let at = list + 2, end = at + 2 * lists[list]; at < end; at += 2) {
      const ruleId = lists[at];
      const share = (weight * lists[at + 1]) / total;
      if (this.slots[ruleId] === 0) {
        if (this.size === MAX_CANDIDATES || (source === Source.ending && share < MIN_GUESS)) continue;
        if (!this.keys.fits(this.lexicon.rule(ruleId))) continue;
        for (let i = 0; i < SOURCES; i++) this.shares[this.size * SOURCES + i] = 0;
        this.ruleIds[this.size++] = ruleId;
        this.slots[ruleId] = this.size;
      }
      this.shares[(this.slots[ruleId] - 1) * SOURCES + source] += share;
    }
  }
}
