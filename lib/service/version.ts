import { createHash } from 'node:crypto';

/** A model is named by its content. */
export function versionOf(model: Uint8Array): string {
  return createHash('sha256').update(model).digest('hex').slice(0, 16);
}
