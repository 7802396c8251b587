import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { type Sentence, sentenceOfForms } from '../../lib/document/sentence.ts';
import { retag } from '../../lib/grammar/jackknife.ts';
import type { Tagger } from '../../lib/grammar/tagger.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { readGzipped } from './corpus-text.ts';
import { mendTree } from './hungarian-tree-rules.ts';
import { convertSzegedTree } from './szeged-trees.ts';

type Columns = Readonly<Record<'id' | 'form' | 'head' | 'deprel', number>>;

const PARSED: Columns = { id: 0, form: 1, head: 9, deprel: 10 };
const CORRECTED: Columns = { id: 0, form: 1, head: 7, deprel: 6 };
/** The checked trees are a quarter of the words, and far more reliable. */
const CORRECTED_COPIES = 2;

/** KorKor has empty nodes for dropped words. They are left out, and a word that hangs on one has no known head. */
async function readTrees(path: string, columns: Columns): Promise<Sentence[]> {
  const options = { delimiter: '\t', quote: false, relax_column_count: true } as const;
  const words = parse(await readGzipped(path), options).filter((row) => /^\d+$/.test(row[columns.id]));
  const starts = [...words.keys()].filter((at) => words[at][columns.id] === '1');
  return starts.map((start, i) => {
    const rows = words.slice(start, starts[i + 1]);
    const ids = rows.map((row) => row[columns.id]);
    const sentence = sentenceOfForms(rows.map((row) => row[columns.form]));
    sentence.tokens.forEach((token, at) => {
      const head = rows[at][columns.head];
      if (head !== '0' && (!ids.includes(head) || head === ids[at])) return;
      token.head = head === '0' ? null : ids.indexOf(head);
      token.deprel = rows[at][columns.deprel];
    });
    return sentence;
  });
}

/** KorKor's trees with UD relations and our own tags. */
export async function hungarianTrees(corpora: string, tagger: Tagger): Promise<Sentence[]> {
  const read = async (file: string, columns: Columns): Promise<Sentence[]> =>
    (await readTrees(join(corpora, 'grammar', 'hu-korkor', file), columns)).map((tree) =>
      retag(tree, tagger, languageOf('hu')),
    );
  const parsed = await read('udpipe-parsed.tsv.gz', PARSED);
  const corrected = await read('corrected.conllup.gz', CORRECTED);
  for (const { tokens } of corrected) convertSzegedTree(tokens);
  for (const { tokens } of [...parsed, ...corrected]) mendTree(tokens);
  return [parsed, ...Array.from({ length: CORRECTED_COPIES }, () => corrected)].flat();
}
