import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { table } from '../formats/helpers.ts';
import { lexema, scratchFolder } from './lexema.ts';

test.each([[[]], [['tag']], [['evaluate']], [['evaluate', 'grammar']]])('the help of %j has an example', (command) => {
  expect(lexema([...command, '--help']).stdout).toMatch(/Examples:\n.*lexema /);
});

test('evaluate grammar counts a wrong tag, and refuses a file with nothing to score', () => {
  const file = join(scratchFolder(), 'gold.conllup');
  const args = ['evaluate', 'grammar', file, '--lang', 'en', '--json'];
  writeFileSync(file, table('# global.columns = FORM LEMMA UPOS', 'The the DET', 'dogs dog INTJ'));
  expect(JSON.parse(lexema(args).stdout)).toMatchObject({ lang: 'en', words: 2, upos: 50, lemma: 100, features: null });
  writeFileSync(file, '');
  expect(lexema(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('no lemmas or UD tags') });
});
