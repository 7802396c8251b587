import type { Sentence } from '../../document/sentence.ts';
import { MAX_TOKEN_LENGTH } from '../../grammar/tokeniser/scanner.ts';
import { type LineMode, Segmenter } from '../../grammar/tokeniser/segment.ts';
import type { Language } from '../../languages/language.ts';
import type { Cut, Cutter } from './cutter.ts';

/** The segmenter remembers nothing of a finished sentence, so the start of any sentence is a safe place to cut. */
export function createTextCutter(language: Language, lines: LineMode | undefined, position: number): Cutter {
  const segmenter = new Segmenter(language, lines);
  const cutOf = ({ tokens }: Sentence): Cut => ({
    start: position + tokens[0].start,
    end: position + tokens[tokens.length - 1].end + MAX_TOKEN_LENGTH,
    tokens: tokens.length,
  });
  return { push: (chunk) => segmenter.push(chunk).map(cutOf), end: () => segmenter.end().map(cutOf) };
}
