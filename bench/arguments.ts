import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Argument, InvalidArgumentError } from 'commander';

export function corporaArgument(): Argument {
  return new Argument('<corpora>', 'the folder that holds grammar/, senses/ and text/').argParser((folder) => {
    if (!existsSync(join(folder, 'grammar'))) throw new InvalidArgumentError('It has no grammar/ folder.');
    return resolve(folder);
  });
}

export function parseCount(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Use a whole number above 0.');
  return Number(value);
}

export function parseEnvironment(folder: string): string {
  if (!existsSync(join(folder, 'bin'))) throw new InvalidArgumentError('It has no bin/ folder.');
  return resolve(folder);
}
