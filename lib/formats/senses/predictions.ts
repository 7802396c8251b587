import type { Sense } from '../../document/token.ts';
import { type Cell, type KwicTable, tableOfLines } from '../kwic-writer.ts';
import type { SenseFile } from '../sense-lines.ts';
import { columnName } from './table.ts';

export interface TaggedFile extends SenseFile {
  /** One for each line. */
  readonly senses: readonly (Sense | undefined)[];
}

function tableOf({ lines, table, instances }: SenseFile): KwicTable {
  if (table) return { ...table, rows: table.rows.map(({ cells }) => cells) };
  const { header, rows } = tableOfLines(lines);
  return { header: [...header, 'id'], rows: rows.map((row, at) => [...row, instances?.[at].id ?? '']) };
}

function predictionCells(sense: Sense | undefined): Cell[] {
  if (!sense) return ['', '', ''];
  const evidence = sense.evidence.map(({ kind, value }) => `${kind}: ${value}`).join('; ');
  return [sense.id, Number(sense.probability.toFixed(3)), evidence];
}

/** The files' rows under one header, with the predictions in columns of their own. Earlier predictions are replaced. */
export function predictionTable(files: readonly TaggedFile[], withEvidence: boolean): KwicTable {
  const header: string[] = [];
  const positions = new Map<string, number>();
  const place = (names: readonly string[]): number[] => {
    const seen = new Map<string, number>();
    return names.map((name) => {
      // A table may repeat a name, or leave several columns without one.
      const count = (seen.get(columnName(name)) ?? 0) + 1;
      seen.set(columnName(name), count);
      const key = `${count} ${columnName(name)}`;
      const position = positions.get(key) ?? header.push(name) - 1;
      positions.set(key, position);
      return position;
    });
  };
  const tables = files.map(tableOf);
  const columns = tables.map((table) => place(table.header));
  const added = place(['predicted_sense', 'probability', ...(withEvidence ? ['evidence'] : [])]);
  const rows = tables.flatMap((table, file) =>
    table.rows.map((cells, line) => {
      const row = new Array<Cell>(header.length).fill('');
      const prediction = predictionCells(files[file].senses[line]);
      for (const [at, column] of columns[file].entries()) row[column] = cells[at];
      for (const [at, column] of added.entries()) row[column] = prediction[at];
      return row;
    }),
  );
  return { header, rows, delimiter: tables[0]?.delimiter };
}

/** Answers as the Senseval scorer reads them. An instance without one is left out. */
export async function* writeAnswers(files: readonly TaggedFile[]): AsyncGenerator<string> {
  for (const { instances = [], lines, senses } of files) {
    for (const [at, { item, id }] of instances.entries()) {
      const sense = senses[at];
      if (!sense) continue;
      const fields = [item || lines[at].lemma, id, sense.id];
      yield `${fields.map((field) => field.replace(/\s/g, '_')).join(' ')}\n`;
    }
  }
}
