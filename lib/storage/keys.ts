import { createHash } from 'node:crypto';

const PLAIN = /^[a-z0-9]{1,40}$/;

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

/** Any text as one part of a key or path, safe on every file system. The text itself belongs in the value. */
export function keyPart(text: string): string {
  return PLAIN.test(text) ? text : `_${digestOf(text)}`;
}
