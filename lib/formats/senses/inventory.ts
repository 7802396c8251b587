import { InputError } from '../../document/errors.ts';
import { cleanLabel, cleanLemma, parsePos } from './fields.ts';
import type { SourceFile } from './source.ts';
import { readTable } from './table.ts';

export interface InventoryRow {
  /** Names the model, as in a concordance line. */
  readonly lemma: string;
  readonly pos?: string;
  readonly sense: string;
  /** The member of a set such as `bán/bánik` that has this sense. Undefined if the table does not say. */
  readonly senseLemma?: string;
  readonly gloss: string;
  readonly location: string;
}

const NAMES = {
  lemma: ['lemma'],
  pos: ['pos', 'upos'],
  sense: ['sense'],
  senseLemma: ['senselemma'],
  gloss: ['gloss'],
};

export async function readInventoryTable(source: SourceFile): Promise<InventoryRow[]> {
  const { rows, columns } = await readTable<keyof typeof NAMES>(source, { names: NAMES, required: ['lemma', 'sense'] });
  return rows.map(({ line, cells }) => {
    const location = `${source.file}:${line}`;
    const cell = (column: keyof typeof NAMES): string => cleanLabel(cells[columns[column]] ?? '');
    if (!cell('lemma') || !cell('sense'))
      throw new InputError(`${location}: the lemma or the sense is empty. Fill it in.`);
    return {
      lemma: cleanLemma(cell('lemma')),
      pos: parsePos(cell('pos'), location),
      sense: cell('sense'),
      senseLemma: cleanLemma(cell('senseLemma')) || undefined,
      gloss: cell('gloss'),
      location,
    };
  });
}
