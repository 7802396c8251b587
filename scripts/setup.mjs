// Plain JavaScript with no dependencies: it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Set for the install that these scripts start, whose `prepare` must not start another. */
export const INSTALLING = 'LEXEMA_INSTALLING';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/**
 * Leaves standard input and output alone, since they belong to the command that follows.
 * @param {string} command
 * @param {string} cwd
 * @param {NodeJS.ProcessEnv} [env]
 */
function runOrExit(command, cwd, env = process.env) {
  const { status } = spawnSync(command, { cwd, env, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`"${command}" failed in ${cwd}.`);
  process.exit(status ?? 1);
}

/**
 * Whether the folder has every package of its lock file, at the locked version.
 * @param {string} folder
 * @returns {boolean}
 */
export function isInstalled(folder) {
  // npm writes this file last, so an interrupted install lacks it.
  if (!existsSync(join(folder, 'node_modules', '.package-lock.json'))) return false;
  return Object.entries(readJson(join(folder, 'package-lock.json')).packages).every(([path, locked]) => {
    const manifest = join(folder, path, 'package.json');
    if (path === '') return true;
    return existsSync(manifest) ? readJson(manifest).version === locked.version : locked.optional === true;
  });
}

/** @param {string} folder */
export function ensureInstalled(folder) {
  if (isInstalled(folder)) return;
  console.error('Installing packages…');
  // npm hands its own options down, as in `npm pack --dry-run`, and .npmrc would silence the cause of a failure.
  const overrides = '--no-dry-run --no-global --include=dev --loglevel=error';
  runOrExit(`npm install --no-save --no-audit --no-fund ${overrides}`, folder, { ...process.env, [INSTALLING]: '1' });
}

/** Names every source with its time, so that an edit, a new file and a deletion all show. */
function describeSources() {
  const folders = [...readJson(join(ROOT, 'tsconfig.json')).include, 'web'].map((name) => join(ROOT, name));
  return folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .concat(['tsconfig.json', 'package.json', 'package-lock.json'].map((name) => join(ROOT, name)))
    .map((path) => `${statSync(path).mtimeMs} ${path}`)
    .join('\n');
}

export function ensureBuilt() {
  ensureInstalled(ROOT);
  const stamp = join(ROOT, 'dist', '.sources');
  const sources = describeSources();
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return;
  console.error('Building…');
  // The compiler would leave what it once made of a source that is now gone.
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  runOrExit('npm run build --silent', ROOT);
  writeFileSync(stamp, sources);
}
