import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

const FOLDER = join('.cache', 'recipes');

/** Keeps a slow step's result outside git, until one of the files that it depends on changes. */
export async function cached<Value>(
  name: string,
  inputs: readonly (string | URL)[],
  compute: () => Promise<Value>,
): Promise<Value> {
  const digest = createHash('sha256');
  for (const input of inputs) digest.update(await readFile(input));
  const path = join(FOLDER, `${name}-${digest.digest('hex').slice(0, 16)}`);
  if (!existsSync(path)) {
    await mkdir(FOLDER, { recursive: true });
    await writeFile(`${path}.${process.pid}`, serialize(await compute()));
    await rename(`${path}.${process.pid}`, path);
  }
  return deserialize(await readFile(path));
}
