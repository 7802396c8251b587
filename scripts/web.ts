import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Writes the workbench to dist/web under a package's root, where lib/http/workbench.ts looks for it. */
export async function buildWorkbench(packageRoot: string = ROOT): Promise<void> {
  const outdir = join(packageRoot, 'dist', 'web');
  await build({
    entryPoints: [join(ROOT, 'web', 'main.tsx')],
    outdir,
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: ['chrome120', 'firefox124', 'safari17.4'],
  });
  await cp(join(ROOT, 'web', 'public'), outdir, { recursive: true });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildWorkbench();
