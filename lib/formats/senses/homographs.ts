import { InputError } from '../../document/errors.ts';
import { cleanLabel, cleanLemma } from './fields.ts';
import type { LocatedLine, SourceFile } from './source.ts';
import { readTable } from './table.ts';

const NAMES = { homograph: ['homograph'], wordid: ['wordid'], sentence: ['sentence'], start: ['start'], end: ['end'] };

/** The layout of the Wikipedia homograph data. One model serves a spelling, so no line has a part of speech. */
export async function readHomographs(source: SourceFile): Promise<LocatedLine[]> {
  const required = Object.keys(NAMES) as (keyof typeof NAMES)[];
  const { rows, columns } = await readTable(source, { names: NAMES, required });
  return rows.map(({ line, cells }) => {
    const location = `${source.file}:${line}`;
    const bytes = Buffer.from(cells[columns.sentence]);
    const [start, end] = [Number(cells[columns.start]), Number(cells[columns.end])];
    const lemma = cleanLemma(cells[columns.homograph]);
    const keyword = start >= 0 && end > start ? bytes.subarray(start, end).toString() : '';
    if (!keyword || cleanLemma(keyword) !== lemma) {
      throw new InputError(`${location}: the offsets give "${keyword}", not "${lemma}". Count them in UTF-8 bytes.`);
    }
    const [left, right] = [bytes.subarray(0, start).toString(), bytes.subarray(end).toString()];
    return { lemma, sense: cleanLabel(cells[columns.wordid]) || undefined, left, keyword, right, location };
  });
}
