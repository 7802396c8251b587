import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Sentence } from '../../../lib/document/sentence.ts';
import { LINE_MODES, Segmenter, segment } from '../../../lib/grammar/tokeniser/segment.ts';
import { LANGUAGE_CODES, languageOf } from '../../../lib/languages/index.ts';

const PIECES = [
  ...`Az alma The dog no max dr stb U.S 3 2005 XIX n't 's -e cannot www.a.hu a@b.hu :) ... 😀 é`.split(' '),
  ...'....!?,"„”()[]–-%/     \n\r\t\0\u00ad\u200d\u0301\ufeff\u2029',
  '. ',
  '\ud83d',
];
const piece = fc.oneof(
  { weight: 100, arbitrary: fc.constantFrom(...PIECES) },
  { weight: 5, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
  { weight: 1, arbitrary: fc.constantFrom(...PIECES).map((text) => text.repeat(515)) },
);
const texts = fc.array(piece, { maxLength: 50, size: 'max' }).map((pieces) => pieces.join(''));
const languages = fc.constantFrom(...LANGUAGE_CODES).map(languageOf);
const modes = fc.constantFrom(...LINE_MODES);
const RUNS = { seed: 1, numRuns: 200 };

function forms(sentences: Sentence[]) {
  return sentences.map(({ tokens }) => tokens.map((token) => token.text).join(' '));
}

describe('the segmenter', { timeout: 60_000 }, () => {
  it('gives the same result however the text is chunked', () => {
    fc.assert(
      fc.property(texts, languages, modes, fc.integer({ min: 1, max: 700 }), (text, language, lines, size) => {
        const whole = JSON.stringify(segment(text, language, lines));
        for (const step of [1, size]) {
          const segmenter = new Segmenter(language, lines);
          const sentences: Sentence[] = [];
          for (let i = 0; i < text.length; i += step) sentences.push(...segmenter.push(text.slice(i, i + step)));
          expect(JSON.stringify([...sentences, ...segmenter.end()])).toBe(whole);
        }
      }),
      RUNS,
    );
  });

  it('makes tokens of all that is visible, and of no space', () => {
    fc.assert(
      fc.property(texts, languages, modes, (text, language, lines) => {
        let offset = 0;
        let gaps = '';
        for (const token of segment(text, language, lines).flatMap(({ tokens }) => tokens)) {
          expect(token.start >= offset && text.slice(token.start, token.end) === token.text).toBe(true);
          expect(token.text).toMatch(/^[^\s\p{Cc}]+$/u);
          gaps += text.slice(offset, token.start);
          offset = token.end;
        }
        expect(gaps + text.slice(offset)).toMatch(/^[\s\p{Cc}\p{Cf}\u2065]*$/u);
      }),
      RUNS,
    );
  });

  it('gives the same sentences when started at any sentence', () => {
    fc.assert(
      fc.property(texts, languages, modes, (text, language, lines) => {
        const sentences = segment(text, language, lines);
        sentences.slice(0, 8).forEach(({ tokens }, index) => {
          expect(forms(segment(text.slice(tokens[0].start), language, lines))).toEqual(forms(sentences.slice(index)));
        });
      }),
      RUNS,
    );
  });
});
