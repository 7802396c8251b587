import { charCodeAt } from '../../document/hash.ts';

const FIRST_SLOTS = 1 << 12;

const randomSeed = (): number => (Math.random() * 2 ** 32) | 0;

/**
 * Maps strings to positive integers without keeping them: a Map would reach three scattered places for each token.
 * A string is known by two 32-bit hashes, whose seeds are random so that no one can choose strings that collide.
 */
export class TextTable {
  private size: number = 0;
  private readonly slotSeed: number = randomSeed();
  private readonly checkSeed: number = randomSeed();
  /** Triples of slot hash, check and value. */
  private entries: Int32Array = new Int32Array(3 * FIRST_SLOTS);
  private mask: number = FIRST_SLOTS - 1;

  /** The text's value, which `create` makes the first time. */
  intern(text: string, create: (text: string) => number): number {
    const { length } = text;
    let hash = this.slotSeed;
    let check = this.checkSeed;
    for (let i = 0; i < length; i++) {
      const code = charCodeAt.call(text, i);
      hash = Math.imul(hash ^ code, 0x9e3779b1);
      hash ^= hash >>> 15;
      check = Math.imul(check + code, 0x85ebca6b);
      check ^= check >>> 13;
    }
    const at = this.find(hash, check);
    if (this.entries[at + 2] !== 0) return this.entries[at + 2];
    const value = create(text);
    this.put(at, hash, check, value);
    if (++this.size > 0.7 * this.mask) this.grow();
    return value;
  }

  clear(): void {
    this.entries.fill(0);
    this.size = 0;
  }

  private find(hash: number, check: number): number {
    const { entries, mask } = this;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const at = 3 * slot;
      if (entries[at + 2] === 0 || (entries[at] === hash && entries[at + 1] === check)) return at;
    }
  }

  private put(at: number, hash: number, check: number, value: number): void {
    this.entries[at] = hash;
    this.entries[at + 1] = check;
    this.entries[at + 2] = value;
  }

  private grow(): void {
    const old = this.entries;
    this.entries = new Int32Array(2 * old.length);
    this.mask = 2 * this.mask + 1;
    for (let at = 0; at < old.length; at += 3) {
      if (old[at + 2] !== 0) this.put(this.find(old[at], old[at + 1]), old[at], old[at + 1], old[at + 2]);
    }
  }
}
