import { InvalidArgumentError, Option } from 'commander';
import { LANGUAGE_CODES } from '../lib/languages/index.ts';

export function parseChoice<Choice extends string>(value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === value.trim().toLowerCase());
  if (!choice) throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
  return choice;
}

/** An option that takes one of the choices, in any letter case. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((value) => parseChoice(value, choices));
}

export function langOption(): Option {
  return choiceOption(`--lang <${LANGUAGE_CODES.join('|')}>`, 'the language', LANGUAGE_CODES).makeOptionMandatory();
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', 'the encoding of the input, such as windows-1250; by default utf-8');
}

export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  ${command}`).join('\n')}`;
}
