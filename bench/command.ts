import { fileURLToPath } from 'node:url';

/** A built file, by its path from dist/bench/. */
export function builtFile(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

export const LEXEMA: string = builtFile('../cli/main.js');
