import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const COMMAND = ['--import', 'tsx', fileURLToPath(new URL('../../cli/main.ts', import.meta.url))];

export function lexema(args: string[], input: string | Buffer = '') {
  return spawnSync(process.execPath, [...COMMAND, ...args], { input, encoding: 'utf8' });
}

export function startLexema(args: string[]) {
  const child = spawn(process.execPath, [...COMMAND, ...args]);
  // The command may end before it has read everything.
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill());
  return child;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'lexema-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
