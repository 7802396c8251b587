import type { SenseLine } from '../../document/sense-line.ts';
import { segment } from '../../grammar/tokeniser/segment.ts';
import type { Language } from '../../languages/language.ts';
import { exampleAt, type SenseExample } from '../../senses/examples.ts';
import type { Grammar } from '../grammar.ts';

/** Tags a line. Undefined if its keyword is no token. */
export function exampleOfLine(line: SenseLine, language: Language, grammar: Grammar): SenseExample | undefined {
  const text = line.left + line.keyword + line.right;
  const sentences = segment(text, language);
  for (const sentence of sentences) grammar.analyse(sentence);
  const offset = line.left.length + Math.max(0, line.keyword.search(/[\p{L}\p{N}]/u));
  const example = exampleAt(sentences, offset, line.sense ?? '', line.source ?? text);
  return example && line.alsoRight ? { ...example, alsoRight: line.alsoRight } : example;
}
