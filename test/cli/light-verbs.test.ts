import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clause, cuptFile, GERMAN } from '../service/own-sentences.ts';
import { lexema, scratchFolder } from './lexema.ts';

const PARSE = ['tag', '--lang', 'en', '--from', 'conllu', '--stages', 'parse'];

test('trains and tags a language that is not bundled, but not its raw text', () => {
  const common = ['--lang', 'DE', '--store', join(scratchFolder(), 'store')];
  const unseen = cuptFile([clause('Karl hält/halten die/der Rede', undefined)]);
  expect(lexema(['tag', unseen, ...common]).stderr).toMatch(/lexema train (lvc|grammar)/);
  expect(lexema(['train', 'lvc', cuptFile(GERMAN), ...common]).stdout).toMatch(/^classifier +40 +0 +0 +40 +trained$/m);
  expect(lexema(['tag', unseen, '--to', 'cupt', ...common]).stdout).toMatch(/^2\thält\t.*\t1:LVC.full$/m);
  expect(lexema(['tag', ...common], 'Karl hält eine Rede.')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/raw text/),
  });
});

test('CoNLL-U Plus gains the columns of a tree', () => {
  const { stdout } = lexema(PARSE, '# global.columns = FORM\nCats\nsleep\n.\n');
  expect(stdout).toContain('# global.columns = ID FORM LEMMA UPOS FEATS HEAD DEPREL MISC\n');
  expect(stdout).toMatch(/^1\tCats\t.*\t2\tnsubj\t_$/m);
});

test('a tree that is not UD is kept unless reanalysed, and a cycle is an error', () => {
  const foreign = clause('Anna painted a fence', undefined, 'OBJ');
  expect(lexema(PARSE, foreign).stdout).toContain('\t2\tOBJ\t');
  expect(JSON.parse(lexema([...PARSE, '--to', 'json'], foreign).stdout).sentences[0].tokens[3].deprel).toBe('obj');
  expect(lexema([...PARSE, '--reanalyse'], foreign).stdout).toContain('\t2\tobj\t');
  const cyclic = clause('Anna painted a fence', undefined).replace('2\tobj', '3\tobj');
  expect(lexema(PARSE, cyclic)).toMatchObject({ status: 1, stderr: expect.stringMatching(/input:3: .*cycle/) });
});

test('sets a list as a spreadsheet saves it, and tags with it', () => {
  const common = ['--lang', 'en', '--store', join(scratchFolder(), 'store')];
  lexema(['lists', 'set', 'light-verbs', '-', ...common], '\ufeff# My verbs\r\n"paint";;\r\n;;\r\ndraw\r\n');
  expect(lexema(['lists', 'export', 'light-verbs', ...common]).stdout).toBe('paint\ndraw\n');
  expect(lexema(['lists', ...common]).stdout).toMatch(/^light-verbs +store +2$/m);
  expect(lexema(['tag', '--lvc-method', 'verb', ...common], 'She painted a fence.').stdout).toContain('Lvc=1:LVC.full');
});

test('lexicon writes a table, or CSV that runs no formula', () => {
  const file = cuptFile([clause('=Anna made/make a decision', true)]);
  expect(lexema(['lexicon', file, '--lang', 'en']).stdout).toMatch(
    /^make a decision +LVC.full +1 +14.00 +=Anna \[made\]/m,
  );
  expect(lexema(['lexicon', file, '--lang', 'en', '--to', 'csv']).stdout).toBe(
    "lemma,category,frequency,log_dice,example_1\nmake a decision,LVC.full,1,14,'=Anna [made] a [decision] .\n",
  );
});
