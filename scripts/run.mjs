// Usage: node scripts/run.mjs BUILT_FILE [ARGS…]. Installs and builds if need be, then runs the file in this process.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuilt, ROOT } from './setup.mjs';

ensureBuilt();
// npm runs scripts in the package's folder, but the user's paths start from where they stood.
process.chdir(process.env.INIT_CWD ?? '.');
const [file, ...args] = process.argv.slice(2);
process.argv = [process.execPath, join(ROOT, file), ...args];
await import(pathToFileURL(process.argv[1]).href);
