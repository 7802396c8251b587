import { expect, test } from 'vitest';
import type { Sentence } from '../../lib/document/sentence.ts';
import { hashLexeme } from '../../lib/document/token.ts';
import { joinPreverbs } from '../../lib/grammar/preverbs.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { tagged } from './tagged.ts';

const VERBS = ['meghoz', 'megtud', 'megúszik', 'megtanul', 'befejez', 'elmegy', 'megpróbál', 'megír'];

function lexemes(sentence: Sentence) {
  joinPreverbs(sentence, languageOf('hu'), (lemma) => VERBS.includes(lemma));
  return sentence.tokens.flatMap((token) => token.lexeme ?? []);
}

test.each([
  ['hozta/V/hoz meg/Pv', ['meghoz']],
  ['Meg/Pv kell/V hozni/Inf/hoz', ['meghoz']],
  ['meg/Pv is hozta/V/hoz', ['meghoz']],
  ['el/Pv nem fogadható/Part', ['elfogadható']],
  ['nem akarta/V/akar meghozni/Inf/meghoz', []],
  ['be/Pv lehet/V/lesz majd fejezni/Inf/fejez', ['befejez']],
  ['hajt/V végre/Pv', ['végrehajt']],
  ['meg/Pv tudta/V/tud hozni/Inf/hoz', ['meghoz']],
  ['meg/Pv fogja/V/fog tudni/Inf/tud hozni/Inf/hoz', ['meghoz']],
  ['meg/Pv is tudta/V/tud', ['megtud']],
  ['nem tanult/V/tanul meg/Pv úszni/Inf/úszik', ['megtanul']],
  ['próbálta/V/próbál meg/Pv hozni/Inf/hoz', ['megpróbál']],
  ['meg/Pv van/V írva/Conv', ['megírva']],
  ['el/Pv kell/V , hogy/SCONJ menjen/Imp/megy', ['elmegy']],
  ['írta/V/ír meg/Pv , és/CCONJ el/Pv is ment/V/megy', ['megír', 'elmegy']],
  ['ment/V/megy , ki/Pv !', []],
])('%s', (text, expected) => {
  expect(lexemes(tagged(text))).toEqual(expected);
});

test('the hash follows the lexeme', () => {
  const sentence = tagged('hozta/V/hoz meg/Pv');
  lexemes(sentence);
  expect(sentence.tokens[0]).toMatchObject({ lemma: 'hoz', lexemeHash: hashLexeme('meghoz') });
});

test('a lexeme from the input is kept', () => {
  const sentence = tagged('hozta/V/hoz meg/Pv');
  sentence.tokens[0].lexeme = 'hoz2';
  expect(lexemes(sentence)).toEqual(['hoz2']);
});

test('a given lemma that holds the preverb does not get it twice', () => {
  const sentence = tagged('hozta/V/meghoz meg/Pv');
  sentence.tokens[0].lemmaGiven = true;
  expect(lexemes(sentence)).toEqual([]);
});

test('a given head decides', () => {
  const sentence = tagged('tanult/V/tanul meg/Pv úszni/Inf/úszik');
  sentence.tokens[1].head = 2;
  expect(lexemes(sentence)).toEqual(['megúszik']);
});
