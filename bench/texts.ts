import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';

export interface Sample {
  readonly text: string;
  readonly words: number;
}

function read(corpora: string, file: string, encoding: BufferEncoding = 'utf8'): string {
  return gunzipSync(readFileSync(join(corpora, file))).toString(encoding);
}

/** A word is a run between spaces that holds a letter or digit, so spaced-out punctuation does not count. */
export function countWords(text: string): number {
  return text.split(/\s+/).filter((run) => /[\p{L}\p{N}]/u.test(run)).length;
}

/** The first paragraphs that make up `words` words, none of them twice. Fewer if the paragraphs run out. */
export function sample(paragraphs: Iterable<string>, words: number): Sample {
  const taken = new Set<string>();
  let count = 0;
  for (const paragraph of paragraphs) {
    if (count >= words) break;
    const trimmed = paragraph.trim();
    if (trimmed === '' || taken.has(trimmed)) continue;
    taken.add(trimmed);
    count += countWords(trimmed);
  }
  return { text: `${[...taken].join('\n\n')}\n`, words: count };
}

export function hungarianParagraphs(corpora: string): string[] {
  return read(corpora, 'text/hu-modern.txt.gz').split('\n');
}

function homographSentences(corpora: string): string[] {
  const table = read(corpora, 'senses/en-homographs/train.tsv.gz');
  return parse<{ sentence: string }>(table, { delimiter: '\t', columns: true }).map((row) => row.sentence);
}

/** Senseval's files are not well-formed XML. Contexts overlap, so each of their lines counts as a paragraph. */
function sensevalLines(corpora: string, file: string): string[] {
  return [...read(corpora, file, 'latin1').matchAll(/<context>(.*?)<\/context>/gs)].flatMap(([, context]) =>
    context
      .replace(/&[be]quo;/g, '"')
      .replace(/<[^>]*>|\[[^\]\n]*\]|&\w+;/g, ' ')
      .replace(/ +/g, ' ')
      .replace(/ (?=[.,;:!?])/g, '')
      .split('\n'),
  );
}

/** Wikipedia, then the British National Corpus and the Wall Street Journal. The tagger learns from none of them. */
export function* englishParagraphs(corpora: string): Generator<string> {
  yield* homographSentences(corpora);
  yield* sensevalLines(corpora, 'senses/en-senseval2/train.xml.gz');
  yield* sensevalLines(corpora, 'senses/en-senseval2/test.xml.gz');
}
