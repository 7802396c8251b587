import { createHash, randomBytes } from 'node:crypto';

const PLAIN = /^[a-z0-9]{1,40}$/;
const LAST_TIME = 36 ** 9 - 1;

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

/** Any text as one part of a key or path, safe on every file system. The text itself belongs in the value. */
export function keyPart(text: string): string {
  return PLAIN.test(text) ? text : `_${digestOf(text)}`;
}

/** An id of 21 characters. Later ones sort first, and `hex` tells apart those of one millisecond. */
export function latestFirstId(time: number, hex: string = randomBytes(6).toString('hex')): string {
  return (LAST_TIME - Math.floor(time)).toString(36) + hex.slice(0, 12);
}
