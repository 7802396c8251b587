import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = new URL('../', import.meta.url);

/** From the bottom up, as in docs/architecture.md. A part may import itself and the rows above its own here. */
const LAYERS = [
  ['lib/document'],
  ['lib/languages', 'lib/learning', 'lib/storage'],
  ['lib/grammar'],
  ['lib/senses', 'lib/lvc', 'lib/formats'],
  ['lib/evaluation'],
  ['lib/service'],
  ['lib/http', 'lib/index.ts'],
  ['lib/aws', 'lib/client'],
  ['cli', 'functions', 'web'],
];
const LINGUISTIC = /^lib\/(document|languages|learning|grammar|senses|lvc|evaluation)\//;
const PURE_PACKAGES = /^(lru-cache|pure-rand)(\/|$)/;

const partOf = (path) => path.split('/', path.startsWith('lib/') ? 2 : 1).join('/');
const layerOf = (path) => LAYERS.findIndex((parts) => parts.includes(partOf(path)));

const files = ['lib', 'cli', 'functions', 'web'].flatMap((folder) =>
  readdirSync(new URL(folder, ROOT), { recursive: true })
    .filter((name) => /\.(tsx?|mjs)$/.test(name))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .map((path) => ({ path, text: readFileSync(new URL(path, ROOT), 'utf8') })),
);

const IMPORT = /^(?:import|export)( type)? (?:[^;']*? from )?'([^']+)'|(typeof )?\bimport\(\s*'([^']+)'/gm;

const imports = files.flatMap(({ path, text }) =>
  [...text.matchAll(IMPORT)].map(([, type, eager, typeOf, lazy]) => {
    const name = eager ?? lazy;
    const isOurs = name.startsWith('.');
    const to = isOurs ? posix.join(posix.dirname(path), name) : name;
    return { from: path, to, isOurs, isType: Boolean(type ?? typeOf), isLazy: lazy !== undefined };
  }),
);

const offenders = (isWrong) => imports.filter(isWrong).map(({ from, to }) => `${from} → ${to}`);

/** The files and packages that loading this file loads. */
function loadedBy(entry) {
  const loaded = new Set([entry]);
  for (const path of loaded) {
    for (const { from, to, isType, isLazy } of imports) if (from === path && !isType && !isLazy) loaded.add(to);
  }
  return [...loaded];
}

test('every source file belongs to a layer', () => {
  expect(files.map(({ path }) => path).filter((path) => layerOf(path) < 0)).toEqual([]);
});

test('imports point one way', () => {
  const crosses = ({ from, to, isOurs }) => isOurs && partOf(from) !== partOf(to);
  expect(imports.filter(crosses).length).toBeGreaterThan(100);
  expect(offenders((one) => crosses(one) && !(layerOf(one.to) >= 0 && layerOf(one.to) < layerOf(one.from)))).toEqual(
    [],
  );
});

test('no file loads itself through others', () => {
  const eager = imports.filter(({ isOurs, isType, isLazy }) => isOurs && !isType && !isLazy);
  let left = eager;
  for (let before = -1; left.length !== before; ) {
    before = left.length;
    const [sources, targets] = [new Set(left.map(({ from }) => from)), new Set(left.map(({ to }) => to))];
    left = left.filter(({ from, to }) => targets.has(from) && sources.has(to));
  }
  expect(left.map(({ from, to }) => `${from} → ${to}`)).toEqual([]);
});

test('linguistic code does no I/O', () => {
  const isPure = ({ to, isOurs }) => (isOurs ? LINGUISTIC : PURE_PACKAGES).test(to);
  expect(offenders((one) => LINGUISTIC.test(one.from) && !isPure(one))).toEqual([]);
  const usesGlobals = ({ path, text }) => LINGUISTIC.test(path) && /\b(process\.\w|console\.\w|fetch\()/.test(text);
  expect(files.filter(usesGlobals).map(({ path }) => path)).toEqual([]);
});

test('only lib/languages imports a language by name', () => {
  expect(offenders(({ from, to }) => /^lib\/languages\/\w+\//.test(to) && partOf(from) !== 'lib/languages')).toEqual(
    [],
  );
});

test('the library and the command load the AWS SDK only on demand', () => {
  const sdkOf = (entry) => loadedBy(entry).filter((name) => name.startsWith('@aws-'));
  expect(sdkOf('lib/storage/aws.ts')).not.toEqual([]);
  expect(['lib/index.ts', 'cli/main.ts', 'lib/http/local-server.ts'].flatMap(sdkOf)).toEqual([]);
});

test('the client loads nothing else, and the workbench reaches the library through it alone', () => {
  expect(loadedBy('lib/client/index.ts').filter((name) => partOf(name) !== 'lib/client')).toEqual([]);
  const bypasses = ({ from, to }) => partOf(from) === 'web' && to.startsWith('lib/') && partOf(to) !== 'lib/client';
  expect(offenders(bypasses)).toEqual([]);
});
