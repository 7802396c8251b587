import { InvalidArgumentError, Option } from 'commander';
import { Pos, posNumber } from '../lib/document/tag.ts';

export function posOption(): Option {
  return new Option('--pos <tag>', 'only this UD part of speech, such as NOUN').argParser((value) => {
    const pos = value.trim().toUpperCase();
    if (posNumber(pos) === 0) throw new InvalidArgumentError(`Choose from ${Object.keys(Pos).join(', ')}.`);
    return pos;
  });
}
