import { inert } from './inert.ts';
import { writeKwic } from './kwic-writer.ts';
import type { Output } from './writer.ts';

export const LEXICON_FORMATS = ['table', 'csv', 'tsv', 'xlsx', 'json'] as const;
export type LexiconFormat = (typeof LEXICON_FORMATS)[number];

interface Type {
  readonly lemma: string;
  readonly category: string;
  readonly frequency: number;
  readonly logDice: number;
  readonly examples: readonly string[];
}

/** One long form must not push every line to the right. */
const MAX_PADDING = 40;

function* tableOf(types: readonly Type[]): Generator<string> {
  const width = Math.min(
    MAX_PADDING,
    types.reduce((most, { lemma }) => Math.max(most, lemma.length), 3),
  );
  const line = (lemma: string, category: string, frequency: string, score: string, example: string): string =>
    `${inert(`${lemma.padEnd(width)}  ${category.padEnd(9)}  ${frequency.padStart(9)}  ${score.padStart(7)}  ${example}`).trimEnd()}\n`;
  yield line('LVC', 'category', 'frequency', 'logDice', 'examples');
  for (const { lemma, category, frequency, logDice, examples } of types) {
    yield line(lemma, category, String(frequency), logDice.toFixed(2), examples[0] ?? '');
    for (const example of examples.slice(1)) yield line('', '', '', '', example);
  }
}

/** `path` is the file that the output goes to, if any. */
export async function* writeLexicon(
  lexicon: { readonly types: readonly Type[] },
  format: LexiconFormat,
  path?: string,
): AsyncGenerator<Output> {
  const { types } = lexicon;
  if (format === 'json') yield `${JSON.stringify(lexicon)}\n`;
  else if (format === 'table') yield* tableOf(types);
  else {
    const length = types.reduce((most, { examples }) => Math.max(most, examples.length), 0);
    const header = [
      'lemma',
      'category',
      'frequency',
      'log_dice',
      ...Array.from({ length }, (_, at) => `example_${at + 1}`),
    ];
    const rows = types.map(({ lemma, category, frequency, logDice, examples }) => [
      lemma,
      category,
      frequency,
      logDice,
      ...Array.from({ length }, (_, at) => examples[at] ?? ''),
    ]);
    const name = path === undefined || path.endsWith(`.${format}`) ? path : `${path}.${format}`;
    yield* writeKwic({ header, rows, delimiter: format === 'csv' ? ',' : '\t' }, name);
  }
}
