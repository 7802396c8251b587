import { errorAtLine } from '../../document/errors.ts';
import { cleanLabel, posOfName, spaced } from './fields.ts';
import { LINE_BREAK, type LocatedLine, type SourceFile, textOf } from './source.ts';

const withoutAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

/** Some sense ids lack their accents (`csalad_n_…`), so a lemma is spelt as most of its uninflected keywords are. */
function spellingsOf(lines: readonly LocatedLine[]): Map<string, string> {
  const counts = new Map<string, number>();
  const spellings = new Map<string, string>();
  for (const { lemma, keyword } of lines) {
    const form = keyword.toLowerCase();
    if (withoutAccents(form) !== lemma) continue;
    const count = (counts.get(form) ?? 0) + 1;
    counts.set(form, count);
    if (count > (counts.get(spellings.get(lemma) ?? '') ?? 0)) spellings.set(lemma, form);
  }
  return spellings;
}

/** The layout of the Szeged WSD corpus: a sense id, the keyword's 0-based position, and a tokenised sentence. */
export async function readSzeged(source: SourceFile): Promise<LocatedLine[]> {
  const lines = (await textOf(source)).split(LINE_BREAK).flatMap((row, at): LocatedLine[] => {
    if (row.trim() === '') return [];
    const [id, index = '', sentence = ''] = row.split('\t');
    const sense = cleanLabel(id);
    const [lemma, letter = ''] = sense.toLowerCase().split('_');
    const words = sentence.split(' ');
    const position = /^\d+$/.test(index) ? Number(index) : -1;
    if (!lemma || !words[position]) {
      throw errorAtLine(source.file, at + 1, "expected a sense id, the keyword's position from 0, and the sentence.");
    }
    const left = words.slice(0, position).map((word) => `${word} `);
    const right = words.slice(position + 1).map((word) => ` ${word}`);
    const text = spaced(left.join(''), words[position], right.join(''));
    return [{ lemma, pos: posOfName(letter), sense, ...text, location: `${source.file}:${at + 1}` }];
  });
  const spellings = spellingsOf(lines);
  return lines.map((line) => ({ ...line, lemma: spellings.get(line.lemma) ?? line.lemma }));
}
