import { describe, expect, it } from 'vitest';
import { MAX_SENTENCE_TOKENS } from '../../../lib/document/sentence.ts';
import { MAX_TOKEN_LENGTH } from '../../../lib/grammar/tokeniser/scanner.ts';
import { type LineMode, segment } from '../../../lib/grammar/tokeniser/segment.ts';
import { languageOf } from '../../../lib/languages/index.ts';

function split(text: string, code = 'hu', lines?: LineMode) {
  return segment(text, languageOf(code), lines)
    .map(({ tokens }) => tokens.map((token) => token.text).join(' '))
    .join(' | ');
}

const HUNGARIAN = [
  ['Megette az almát!.', 'Megette az almát ! .'],
  [
    'Kiss (Pécs, 1901. május 3. - Győr, 1977. június 9.) festő.',
    'Kiss ( Pécs , 1901. május 3. - Győr , 1977. június 9. ) festő .',
  ],
  ['Ott volt dr. Kiss és II. Béla a XIX. században.', 'Ott volt dr. Kiss és II. Béla a XIX. században .'],
  [
    'Alma, körte stb. van itt. Kés, villa stb. Ez minden.',
    'Alma , körte stb. van itt . | Kés , villa stb. | Ez minden .',
  ],
  ['12%-kal (n=45), 2005-ös, EU-ban, 3,5', '12%-kal ( n = 45 ) , 2005-ös , EU-ban , 3,5'],
  ['Tudod-e, hogy 19-e van?', 'Tudod -e , hogy 19-e van ?'],
  ['A Kft.-vel bel- és külföldön 2–1-re nyert.', 'A Kft.-vel bel- és külföldön 2–1-re nyert .'],
  ['Az eredmény 12. A többi mindegy.', 'Az eredmény 12 . | A többi mindegy .'],
  ['Írta É.Á. Kovács és Sz. Nagy.', 'Írta É.Á. Kovács és Sz. Nagy .'],
  ['Ára max. 5 forint. Fiút szül. Péter örül.', 'Ára max. 5 forint . | Fiút szül . | Péter örül .'],
  ['– Hová mész? – kérdezte. – Haza.', '– Hová mész ? – kérdezte . | – Haza .'],
  ['„Elég volt.” Aztán elment.', '„ Elég volt . ” | Aztán elment .'],
  ['"Elég volt. " Aztán elment.', '" Elég volt . " | Aztán elment .'],
  ['Hát... nem tudom… Talán.', 'Hát ... nem tudom … | Talán .'],
  ['Elment.Aztán visszajött.[2] Maradt.', 'Elment . | Aztán visszajött . [ 2 ] | Maradt .'],
  ['Az a) pont az osztrák–magyar „ÉG”-BEN.', 'Az a) pont az osztrák–magyar „ ÉG ” -BEN .'],
  ['1. Bevezetés', '1. Bevezetés'],
  ['DR. KISS 2005. MÁJUS 3-ÁN JÖTT. MIÉRT? – KÉRDEZTE.', 'DR. KISS 2005. MÁJUS 3-ÁN JÖTT . | MIÉRT ? – KÉRDEZTE .'],
  [
    'Lásd (https://example.org/a_(b)?c=1). Írj: a.b@example.org.',
    'Lásd ( https://example.org/a_(b)?c=1 ) . | Írj : a.b@example.org .',
  ],
  ['Szia👨‍👩‍👧🇭🇺👍🏽! :) Jó❤️', 'Szia 👨‍👩‍👧 🇭🇺 👍🏽 ! :) | Jó ❤️'],
  ['\ufeffegy\tkét\u00a0há\u2028négy\ufefföt\0hat \u00ad \u2060', 'egy két há négy öt hat'],
  ['dön\u00adtést ho\u2060zott st\u00adb. is', 'dön\u00adtést ho\u2060zott st\u00adb. is'],
  ['fél\ud83dpár', 'fél \ud83d pár'],
];

const ENGLISH = [
  ["I don't think it's Ann's; we cannot.", "I do n't think it 's Ann 's ; we can not ."],
  ['They won’t, and shouldn’t’ve. DON’T!', 'They wo n’t , and should n’t ’ve . | DO N’T !'],
  ["The boys' well-known e-mail, O'Neil said.", "The boys ' well - known e-mail , O'Neil said ."],
  [
    'Mr. J. Smith paid $3,500.50 (5%) at 5pm on 1/2/2020.',
    'Mr. J. Smith paid $ 3,500.50 ( 5 % ) at 5 pm on 1/2/2020 .',
  ],
  ['The U.S. Army left the U.S. It was late.', 'The U.S. Army left the U.S . | It was late .'],
  ['She said no. No. 5 won.', 'She said no . | No. 5 won .'],
  ['"Why?" he asked. "Because."', '" Why ? " he asked . | " Because . "'],
  ['are you in? see notes.pdf on example.com.', 'are you in ? | see notes.pdf on example.com .'],
  ['can\u00adnot', 'can\u00ad not'],
];

describe('segment', () => {
  it.each(HUNGARIAN)('splits Hungarian %j, composed or not', (text, expected) => {
    expect(split(text)).toBe(expected);
    expect(split(text.normalize('NFD'))).toBe(expected.normalize('NFD'));
  });

  it.each(ENGLISH)('splits English %j', (text, expected) => {
    expect(split(text, 'en')).toBe(expected);
  });

  it.each(['\n', '\r\n', '\r'])('reads lines that end in %j', (eol) => {
    const text = ['Egy. Két', 'Há', ' ', 'Négy'].join(eol);
    const starts = (lines: LineMode) =>
      segment(text, languageOf('hu'), lines).map((s) => (s.startsDocument ? 'doc' : s.startsParagraph ? 'par' : '-'));
    expect(split(text)).toBe('Egy . | Két Há | Négy');
    expect(starts('paragraph')).toEqual(['doc', '-', 'par']);
    expect(split(text, 'hu', 'sentence')).toBe('Egy . Két | Há | Négy');
    expect(starts('sentence')).toEqual(['doc', '-', 'par']);
    expect(starts('document')).toEqual(['doc', '-', 'doc', 'doc']);
  });

  it('records which tokens a space follows', () => {
    const [{ tokens }] = segment('(Igen), jó.', languageOf('hu'));
    expect(tokens.map((token) => token.spaceAfter)).toEqual([false, false, false, true, false, true]);
  });

  it.each(['a', '--\n', 'szó ', 'a,', '! ', 'a😀', '𝒂'])('cuts an endless run of %j and loses nothing', (unit) => {
    const text = `x${unit.repeat(20_000)}`;
    const sentences = segment(text, languageOf('hu'));
    const forms = sentences.flatMap(({ tokens }) => tokens.map((token) => token.text));
    expect(sentences.every(({ tokens }) => tokens.length <= MAX_SENTENCE_TOKENS)).toBe(true);
    expect(forms.every((form) => form.length <= MAX_TOKEN_LENGTH && !/\p{Cs}/u.test(form))).toBe(true);
    expect(forms.join('')).toBe(text.replace(/\s/g, ''));
  });
});
