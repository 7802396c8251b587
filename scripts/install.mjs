// Usage: node scripts/install.mjs [FOLDER…]. Installs the project's packages and each folder's, unless they are current.
import { join } from 'node:path';
import { ensureInstalled, ROOT } from './setup.mjs';

for (const folder of ['.', ...process.argv.slice(2)]) ensureInstalled(join(ROOT, folder));
