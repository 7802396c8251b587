import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import loadWabt from 'wabt';

const SOURCE = new URL('../lib/learning/kernels/kernels.wat', import.meta.url);
const TARGET = new URL('../lib/learning/kernels/binary.ts', import.meta.url);

export async function assembleKernels(): Promise<string> {
  const module = (await loadWabt()).parseWat('kernels.wat', await readFile(SOURCE, 'utf8'), { simd: true });
  module.validate();
  return Buffer.from(module.toBinary({}).buffer).toString('base64');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const header =
    '// Made from kernels.wat by `npm run kernels`. It is a string so that every bundler carries it along.';
  await writeFile(TARGET, `${header}\nexport const KERNELS: string =\n  '${await assembleKernels()}';\n`);
}
