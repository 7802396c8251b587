import { mix } from '../document/hash.ts';

/** A read-only map from 32-bit keys to non-negative integers, as (key, value + 1) pairs with linear probing. */
export type HashIndex = Int32Array;

const MAX_LOAD = 0.7;

function homeSlot(key: number, slots: number): number {
  return Math.floor(((mix(key, 0) >>> 0) * slots) / 0x1_0000_0000);
}

export function buildIndex(entries: ReadonlyMap<number, number>): HashIndex {
  const slots = Math.floor(entries.size / MAX_LOAD) + 1;
  const index = new Int32Array(2 * slots);
  for (const [key, value] of entries) {
    let slot = homeSlot(key, slots);
    while (index[2 * slot + 1] !== 0) slot = (slot + 1) % slots;
    index[2 * slot] = key;
    index[2 * slot + 1] = value + 1;
  }
  return index;
}

/** The key's value, or -1. */
export function lookUp(index: HashIndex, key: number): number {
  let at = 2 * homeSlot(key, index.length >>> 1);
  while (index[at + 1] !== 0 && index[at] !== key) at = at + 2 === index.length ? 0 : at + 2;
  return index[at + 1] - 1;
}

export function* indexEntries(index: HashIndex): Generator<[key: number, value: number]> {
  for (let at = 0; at < index.length; at += 2) if (index[at + 1] !== 0) yield [index[at], index[at + 1] - 1];
}
