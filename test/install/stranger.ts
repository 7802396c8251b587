import { spawn, spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Without what `npm run` and vitest add, so that neither the checkout's programs nor its settings are found. */
export function strangersEnvironment(added = {}) {
  const ours = /^(npm_(?!config_(registry|cache|userconfig)$)|LEXEMA_|VITEST|INIT_CWD$|NODE_(ENV|PATH)$)/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ours.test(name)));
  const folders = env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules'));
  return { ...env, PATH: folders.join(delimiter), ...added };
}

export function attempt(command: string, cwd: string, added = {}) {
  return spawnSync(command, { cwd, shell: true, encoding: 'utf8', env: strangersEnvironment(added) });
}

export function run(command: string, cwd: string, added = {}) {
  const result = attempt(command, cwd, added);
  expect(result.status, `${command}\n${result.stdout}${result.stderr}`).toBe(0);
  return result;
}

/** A repository of the working tree, so that changes are checked before they are committed. */
export function makeRepository(folder: string) {
  const files = run('git ls-files -z --cached --others --exclude-standard', ROOT).stdout.split('\0');
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  const git = 'git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false';
  run(
    `git init -q && git config core.compression 0 && git config pack.window 0 && git add . && ${git} commit -qm Snapshot`,
    folder,
  );
}

/** Runs `lexema serve` until the test ends, and gives its address. */
export function serve(command: string, cwd: string, added = {}): Promise<string> {
  const env = strangersEnvironment(added);
  const child = spawn(command, ['serve', '--port', '0'], { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
  onTestFinished(() => void child.kill());
  return new Promise((resolve, reject) => {
    let said = '';
    child.on('error', reject).on('close', () => reject(new Error(said)));
    child.stderr.on('data', (chunk) => {
      said += chunk;
      const url = said.match(/http:\/\/127\.0\.0\.1:\d+/);
      if (url) resolve(url[0]);
    });
  });
}
