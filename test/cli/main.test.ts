import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lexemaCommand } from '../../cli/program.ts';
import { table } from '../formats/helpers.ts';
import { lexema, scratchFolder } from './lexema.ts';

const withDescendants = (command, name) => [
  [name, command],
  ...command.commands.flatMap((child) => withDescendants(child, `${name} ${child.name()}`)),
];

test.each(withDescendants(lexemaCommand(), 'lexema'))('the help of %s has an example of it', (name, command) => {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  // A default subcommand need not be typed.
  expect(help.split('\nExamples:\n')[1]).toContain(`${name.replace(/ show$/, '')} `);
});

test('evaluate grammar counts a wrong tag, and refuses a file with nothing to score', () => {
  const file = join(scratchFolder(), 'gold.conllup');
  const args = ['evaluate', 'grammar', file, '--lang', 'en', '--json'];
  writeFileSync(file, table('# global.columns = FORM LEMMA UPOS', 'The the DET', 'dogs dog INTJ'));
  expect(JSON.parse(lexema(args).stdout)).toMatchObject({ lang: 'en', words: 2, upos: 50, lemma: 100, features: null });
  writeFileSync(file, '');
  expect(lexema(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('no lemmas or UD tags') });
});
