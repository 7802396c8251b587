import { cp, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { LANGUAGE_CODES } from '../lib/languages/index.ts';
import { buildWorkbench } from './web.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

// Bundled models are found by resolving this name: see lib/storage/bundled.ts.
const MANIFEST = { name: 'lexema', type: 'module', exports: { './package.json': './package.json' } };

// CommonJS dependencies call `require` for Node's own modules.
const REQUIRE =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";

/** Writes a module for each file of functions/, with their shared chunks, the models and the workbench beside them. */
export async function bundleFunctions(folder: string): Promise<void> {
  await build({
    entryPoints: (await readdir(join(ROOT, 'functions'))).map((file) => join(ROOT, 'functions', file)),
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    // What is imported lazily stays in a chunk of its own, which a cold start need not parse.
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    // The AWS SDK's ES modules shed what is unused, which shortens a cold start.
    mainFields: ['module', 'main'],
    banner: { js: REQUIRE },
  });
  await buildWorkbench(folder);
  await writeFile(join(folder, 'package.json'), JSON.stringify(MANIFEST));
  const probes = (await readdir(join(ROOT, 'models', 'examples')))
    .filter((file) => file.endsWith('-probes.tsv'))
    .map((file) => join('examples', file));
  for (const entry of [...LANGUAGE_CODES, ...probes, 'LICENSE.md']) {
    await cp(join(ROOT, 'models', entry), join(folder, 'models', entry), { recursive: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = join(ROOT, 'build', 'lambda');
  await rm(folder, { recursive: true, force: true });
  await bundleFunctions(folder);
}
