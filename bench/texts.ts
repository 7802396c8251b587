import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';

const STRETCHES = 50;

export interface Sample {
  readonly text: string;
  readonly words: number;
}

export function readCorpus(corpora: string, file: string, encoding: BufferEncoding = 'utf8'): string {
  return gunzipSync(readFileSync(join(corpora, file))).toString(encoding);
}

/** A word is a run between spaces that holds a letter or digit, so spaced-out punctuation does not count. */
export function countWords(text: string): number {
  return text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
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

/** One part in `factor` of a sample, as evenly spaced stretches, so that its mix of genres stays the same. */
export function thinned({ text }: Sample, factor: number): Sample {
  const period = text.length / STRETCHES;
  const taken: string[] = [];
  let offset = 0;
  for (const paragraph of text.split('\n\n')) {
    if (offset % period < period / factor) taken.push(paragraph);
    offset += paragraph.length + 2;
  }
  return sample(taken, Infinity);
}

export function* hungarianParagraphs(corpora: string): Generator<string> {
  yield* readCorpus(corpora, 'text/hu-modern.txt.gz').split('\n');
  yield* readCorpus(corpora, 'text/hu-novels.txt.gz').split('\n');
}

function homographSentences(corpora: string): string[] {
  const table = readCorpus(corpora, 'senses/en-homographs/train.tsv.gz');
  return parse<{ sentence: string }>(table, { delimiter: '\t', columns: true }).map((row) => row.sentence);
}

/** Senseval's files are not well-formed XML. Contexts overlap, so each of their lines counts as a paragraph. */
function sensevalLines(corpora: string, file: string): string[] {
  return [...readCorpus(corpora, file, 'latin1').matchAll(/<context>(.*?)<\/context>/gs)].flatMap(([, context]) =>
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
