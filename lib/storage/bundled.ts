import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// The package resolves its own name from the sources, from dist/ and from a Lambda bundle alike.
export const packageRoot = (): string => dirname(createRequire(import.meta.url).resolve('lexema/package.json'));

export function bundledPath(lang: string, file: string): string {
  return join(packageRoot(), 'models', lang, file);
}

export function readBundled(lang: string, file: string): Promise<Uint8Array> {
  return readFile(bundledPath(lang, file));
}
