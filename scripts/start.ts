import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { LANGUAGE_CODES } from '../lib/languages/index.ts';

// Paths are those of the built file, dist/scripts/start.js.
const COMMAND = new URL('../cli/main.js', import.meta.url);
const ROOT = new URL('../..', import.meta.url);

function tagExamples(): void {
  for (const lang of LANGUAGE_CODES) {
    const args = ['tag', `examples/${lang}.txt`, '--lang', lang];
    console.error(`\n$ npm start -- ${args.join(' ')}\n`);
    const { status } = spawnSync(process.execPath, [fileURLToPath(COMMAND), ...args], { cwd: ROOT, stdio: 'inherit' });
    if (status !== 0) process.exit(status ?? 1);
  }
  console.error('\nFor every command and option: npm start -- --help');
}

if (process.argv.length > 2) await import(COMMAND.href);
else tagExamples();
