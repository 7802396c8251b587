// Stored models hold these hashes: a change here needs a new model format version.

// V8 has many kinds of string, and looks a method up slowly at a call that meets them all.
export const { charCodeAt } = String.prototype;

const { imul } = Math;

export const EMPTY_HASH: number = 0x811c9dc5 | 0;

export function extendHash(hash: number, charCode: number): number {
  return Math.imul(hash ^ charCode, 0x01000193);
}

/** FNV-1a over UTF-16 units. Pass the hash of a prefix as `from` to hash a concatenation without building it. */
export function hashText(text: string, from: number = EMPTY_HASH): number {
  const { length } = text;
  let hash = from;
  for (let i = 0; i < length; i++) hash = extendHash(hash, charCodeAt.call(text, i));
  return hash;
}

/** Joins two integers into a well-spread hash. Order matters. */
export function mix(first: number, second: number): number {
  const joined = Math.imul((Math.imul(first, 0x9e3779b1) + second) | 0, 0x85ebca6b);
  return joined ^ (joined >>> 15);
}

export function mix3(first: number, second: number, third: number): number {
  return mix(mix(first, second), third);
}

/** Joins two integers without spreading them, for a value that is mixed later. Small enough to be always inlined. */
export function pair(first: number, second: number): number {
  return (imul(first, 0x2c1b3c6d) + second) | 0;
}
