import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isInstalled } from '../../scripts/setup.mjs';

const packages = {
  '': {},
  'node_modules/needed': { version: '2.0.0' },
  'node_modules/other-platform': { version: '1.0.0', optional: true },
};
const finished = { 'node_modules/.package-lock.json': {} };
const needed = (version) => ({ 'node_modules/needed/package.json': { version } });

test.each([
  ['a fresh clone', {}, false],
  ['an interrupted install', needed('2.0.0'), false],
  ['a missing package', finished, false],
  ['an outdated package', { ...finished, ...needed('1.0.0') }, false],
  ['a current install', { ...finished, ...needed('2.0.0') }, true],
])('%s', (_name, files, expected) => {
  const folder = mkdtempSync(join(tmpdir(), 'lexema-setup-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries({ 'package-lock.json': { packages }, ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), JSON.stringify(content));
  }
  expect(isInstalled(folder)).toBe(expected);
});
