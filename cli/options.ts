import { Argument, InvalidArgumentError, Option } from 'commander';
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

export function choiceArgument(name: string, description: string, choices: readonly string[]): Argument {
  return new Argument(name, description).choices(choices).argParser((value) => parseChoice(value, choices));
}

/** For a command that also serves a language that we do not bundle. */
export function anyLangOption(): Option {
  return new Option('--lang <code>', `the language: ${LANGUAGE_CODES.join(', ')}, or another with models of your own`)
    .argParser((value) => value.trim().toLowerCase())
    .makeOptionMandatory();
}

export function lvcMethodOption(flag: string, byDefault: string): Option {
  const methods = 'classifier, crf, dictionary, verb-object, or rules such as "verb & (stem | suffix)"';
  return new Option(`${flag} <method>`, `${methods}; by default ${byDefault}`);
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', 'the encoding of the input, such as windows-1250; by default utf-8');
}

export function columnsOption(): Option {
  const help =
    "a vertical file's columns in order, such as word,lemma,tag; by default only the first, the word, is read";
  return new Option('--columns <list>', help).argParser((list) => list.trim().split(/\s*[,\s]\s*/));
}

export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  ${command}`).join('\n')}`;
}

export function keyOption(): Option {
  return new Option('--key <file>', "a Senseval file's answers; by default the .key file beside it");
}

export function lemmaOption(): Option {
  return new Option('--lemma <lemma>', 'the lemma of concordance lines that name none');
}

/** Choices joined by commas, each taken once. */
export function parseChoices<Choice extends string>(list: string, choices: readonly Choice[]): Choice[] {
  return [...new Set(list.split(',').map((value) => parseChoice(value, choices)))];
}

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

export function parseProbability(value: string): number {
  const probability = Number(value.replace(',', '.'));
  if (value.trim() !== '' && probability >= 0 && probability <= 1) return probability;
  throw new InvalidArgumentError('Use a number from 0 to 1, such as 0.8.');
}
