import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { sentenceOfForms } from '../../lib/document/sentence.ts';
import { createViewWriter } from '../../lib/formats/view.ts';
import { sense, written } from './helpers.ts';

const view = (colour: boolean) => createViewWriter({ lang: 'hu', models: {}, colour });

test('says in words all that it says in colour', async () => {
  const sentence = sentenceOfForms(['A', 'kar', 'hozta', 'meg', 'a', 'döntést']);
  sentence.tokens[1].sense = sense('kar_testület', 0.934, 'faculty');
  Object.assign(sentence.tokens[2], { lemma: 'hoz', lexeme: 'meghoz' });
  sentence.lvcs = [{ tokens: [2, 5], category: 'LVC.full', lemma: 'döntést hoz', probability: 0.98 }];
  const plain = await written(view(false), [sentence]);
  expect(plain.split('\n')).toEqual([
    'A kar hozta meg a döntést',
    '  sense   kar             → kar_testület  93%  faculty',
    '  lexeme  hozta           → meghoz        lemma hoz',
    '  LVC     hozta … döntést → döntést hoz   98%  LVC.full',
    '',
    '',
  ]);
  const coloured = await written(view(true), [sentence]);
  expect(coloured).not.toBe(plain);
  expect(stripVTControlCharacters(coloured)).toBe(plain);
});

test('spells out control characters', async () => {
  const sentence = sentenceOfForms(['\u001b[2J', '\u009b\u202e']);
  sentence.tokens[0].sense = sense('\u0007', 1, '\r');
  const output = await written(view(false), [sentence]);
  expect(output).toContain('\\u001b[2J \\u009b\\u202e\n');
  expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});
