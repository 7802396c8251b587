import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

let folder: string | undefined;

/** Made on first use and removed at exit. */
export function scratchFolder(): string {
  if (folder) return folder;
  const made = mkdtempSync(join(tmpdir(), 'lexema-bench-'));
  process.on('exit', () => rmSync(made, { recursive: true }));
  folder = made;
  return made;
}

export function scratchFile(name: string): string {
  return join(scratchFolder(), name);
}
