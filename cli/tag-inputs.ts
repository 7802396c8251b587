import { readdirSync, type Stats, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../lib/document/errors.ts';
import { explainFileError } from '../lib/formats/decode.ts';
import { checkInput, STANDARD_INPUT } from './input.ts';

export interface Input {
  readonly path: string;
  /** Its place in a folder of results. */
  readonly relative: string;
  /** Undefined for a pipe or a terminal. */
  readonly size: number | undefined;
  readonly identity: string;
}

export const identityOf = ({ dev, ino }: Stats): string => `${dev}:${ino}`;

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw explainFileError(error, path);
  }
}

function inputOf(path: string, relative: string, stats: Stats): Input {
  return { path, relative, size: stats.isFile() ? stats.size : undefined, identity: identityOf(stats) };
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    throw explainFileError(error, folder);
  }
}

/** `avoided` holds the folder of results, and the folders above this one, to which a link may lead back. */
function* walk(folder: string, relative: string, avoided: readonly string[]): Generator<Input> {
  for (const name of namesIn(folder)) {
    if (name.startsWith('.')) continue;
    const path = join(folder, name);
    const stats = statOf(path);
    if (!stats) throw new InputError(`${path}: this link leads nowhere. Mend it or remove it.`);
    if (stats.isFile()) yield inputOf(path, join(relative, name), stats);
    else if (stats.isDirectory() && !avoided.includes(identityOf(stats)))
      yield* walk(path, join(relative, name), [...avoided, identityOf(stats)]);
  }
}

/** The named files, and those in the named folders. Of several arguments, a folder keeps its name among the results. */
export async function findInputs(paths: readonly string[], output: string | undefined): Promise<Input[]> {
  const results = output === undefined ? undefined : statOf(output);
  const found: Input[][] = [];
  for (const path of paths) {
    const stats = path === STANDARD_INPUT ? undefined : statOf(path);
    if (!stats?.isDirectory()) {
      found.push([inputOf(path, basename(path), await checkInput(path))]);
      continue;
    }
    const avoided = [stats, results ?? stats].map(identityOf);
    const inputs = [...walk(path, paths.length > 1 ? basename(resolve(path)) : '', avoided)];
    if (inputs.length === 0) throw new InputError(`${path}: there are no files in this folder. Check the path.`);
    found.push(inputs);
  }
  return found.flat();
}
