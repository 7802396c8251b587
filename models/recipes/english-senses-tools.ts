import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import type { SenseLine } from '../../lib/document/sense-line.ts';
import { languageOf } from '../../lib/languages/index.ts';
import type { WordVectors } from '../../lib/learning/word-vectors.ts';
import type { SenseExample } from '../../lib/senses/examples.ts';
import { type Grammar, loadGrammar } from '../../lib/service/grammar.ts';
import { exampleOfLine } from '../../lib/service/senses/sense-examples.ts';
import { loadVectors } from '../../lib/service/vectors.ts';
import { readWrittenExamples } from './written-examples.ts';

/** What each part of the English recipe needs. */
export interface Tools {
  readonly corpora: string;
  readonly grammar: Grammar;
  readonly vectors: WordVectors;
  examplesOf(lines: readonly SenseLine[]): SenseExample[];
  writtenFor(word: string): SenseExample[];
}

export async function loadTools(corpora: string): Promise<Tools> {
  const language = languageOf('en');
  const grammar = await loadGrammar('en');
  const written = await readWrittenExamples('en');
  const examplesOf = (lines: readonly SenseLine[]): SenseExample[] =>
    lines.flatMap((line) => exampleOfLine(line, language, grammar) ?? []);
  return {
    corpora,
    grammar,
    vectors: await loadVectors('en'),
    examplesOf,
    writtenFor: (lemma) => examplesOf((written.get(lemma) ?? []).map((line) => ({ ...line, lemma }))),
  };
}

/** Reads a table that stands beside the recipes. */
export async function readRecipeTable<Row>(file: string): Promise<Row[]> {
  const options = { columns: true, delimiter: '\t', quote: false } as const;
  return parse(await readFile(new URL(file, import.meta.url)), options) as Row[];
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return groups;
}
