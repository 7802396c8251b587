import { expect, test } from 'vitest';
import { languageOf } from '../../lib/languages/index.ts';

test.each([
  ['hu', 'hoz', 'döntés', 'Acc', 'döntést hoz'],
  ['hu', 'tesz', 'javaslat', 'Acc', 'javaslatot tesz'],
  ['hu', 'végez', 'munka', 'Acc', 'munkát végez'],
  ['hu', 'arat', 'győzelem', 'Acc', 'győzelmet arat'],
  ['hu', 'emel', 'vád', 'Acc', 'vádat emel'],
  ['hu', 'vesz', 'figyelem', 'Ill', 'figyelembe vesz'],
  ['hu', 'hoz', 'nyilvánosság', 'Sbl', 'nyilvánosságra hoz'],
  ['hu', 'jut', 'szerep', 'All', 'szerephez jut'],
  ['hu', 'jár', 'siker', 'Ins', 'sikerrel jár'],
  ['hu', 'él', 'panasz', 'Ins', 'panasszal él'],
  ['en', 'make', 'decision', '', 'make a decision'],
  ['en', 'make', 'effort', '', 'make an effort'],
  ['en', 'take', 'care', '', 'take care'],
  ['en', 'come', 'force', 'into', 'come into force'],
])('%s: %s + %s (%s) is cited as "%s"', (lang, verb, noun, marker, expected) => {
  expect(languageOf(lang).lvc.dictionaryForm(verb, noun, marker)).toBe(expected);
});
