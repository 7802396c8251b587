import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { joinPreverbs } from '../../lib/grammar/preverbs.ts';
import type { Tagger } from '../../lib/grammar/tagger.ts';
import { segment } from '../../lib/grammar/tokeniser/segment.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { exampleAt, type SenseExample } from '../../lib/senses/examples.ts';
import { type Ambiguity, isExampleOf } from '../../lib/senses/train.ts';

export interface Sample {
  readonly ambiguity: Ambiguity;
  readonly examples: readonly SenseExample[];
  /** Lines whose keyword, with its detached preverb, is another lexeme. */
  readonly leftOut: number;
}

type Row = Record<string, string>;

/** A Hungarian adjective also serves as a noun (`a hetest`), and an adverb as a postposition (`a folyón túl`). */
const OTHER_UPOS: Record<string, string[]> = { ADJ: ['NOUN'], ADV: ['ADP'] };

async function readTable(path: string): Promise<Row[]> {
  return parse<Row>(await readFile(path), { columns: true, delimiter: '\t', quote: false });
}

/** The tagged lines of each ambiguity in hu-homonyms. */
export async function readHomonyms(corpora: string, tagger: Tagger): Promise<Sample[]> {
  const language = languageOf('hu');
  const folder = join(corpora, 'senses', 'hu-homonyms');
  const inventory = await readTable(join(folder, 'inventory.tsv'));
  const lines = await readTable(join(folder, 'concordance.tsv'));

  const toExample = ({ left, keyword, right, sense, source }: Row): SenseExample => {
    const sentences = segment(left + keyword + right, language);
    for (const sentence of sentences) {
      tagger.tag(sentence);
      joinPreverbs(sentence, language, (lemma) => tagger.isVerb(lemma));
    }
    const example = exampleAt(sentences, left.length, sense, source);
    if (!example) throw new Error(`hu-homonyms: no token for the keyword "${keyword}" in a line of ${source}.`);
    return example;
  };

  return [...new Set(inventory.map(({ lemma }) => lemma))].map((name) => {
    const rows = inventory.filter(({ lemma }) => lemma === name);
    const senses = rows.map((row) => ({ id: row.sense, lemma: row.sense_lemma, gloss: row.gloss }));
    const ambiguity = { name, upos: rows[0].pos, otherUpos: OTHER_UPOS[rows[0].pos], senses };
    const all = lines.filter(({ lemma }) => lemma === name).map(toExample);
    const examples = all.filter((example) => isExampleOf(ambiguity, example));
    return { ambiguity, examples, leftOut: all.length - examples.length };
  });
}
