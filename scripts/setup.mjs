// Plain JavaScript with no dependencies: it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/**
 * Leaves standard input and output alone, since they belong to the command that follows.
 * @param {string} command
 * @param {string} cwd
 */
function runOrExit(command, cwd) {
  const { status } = spawnSync(command, { cwd, shell: true, stdio: ['ignore', 2, 2] });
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
  runOrExit('npm install --no-save --include=dev --no-audit --no-fund --loglevel=error', folder);
}

/** Names every source with its time, so that an edit, a new file and a deletion all show. */
function describeSources() {
  const folders = readJson(join(ROOT, 'tsconfig.json')).include.map((name) => join(ROOT, name));
  return folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .concat(join(ROOT, 'tsconfig.json'), join(ROOT, 'package-lock.json'))
    .map((path) => `${statSync(path).mtimeMs} ${path}`)
    .join('\n');
}

export function ensureBuilt() {
  ensureInstalled(ROOT);
  const stamp = join(ROOT, 'dist', '.sources');
  const sources = describeSources();
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return;
  console.error('Building…');
  rmSync(stamp, { force: true });
  runOrExit('npm run build --silent', ROOT);
  writeFileSync(stamp, sources);
}
