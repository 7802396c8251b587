import type { Client, Input } from '../../lib/client/index.ts';
import { byDoubt, contextOf, type Lemma, type Row } from './desk.ts';

export type SourceKind = 'text' | 'table';

export interface Found {
  readonly rows: Row[];
  readonly occurrences: number;
  /** Rows of a table that name another lemma or part of speech. */
  readonly foreign: number;
  /** There may be more lines than are taken in hand at once. */
  readonly partial: boolean;
}

const TEXT_LINES = 200;
const TABLE_LINES = 1000;
const PART_CHARACTERS = 200_000;
const ROWS_AT_ONCE = 200;
const KWIC_HEADER = /(?:^|[\t;,|])"?(?:keyword|kwic|hit|node|query item)"?[\t;,|]/im;

/** Only what the form suggests: the user can choose the other kind. */
export const likelyKind = (text: string): SourceKind => (KWIC_HEADER.test(text.slice(0, 5000)) ? 'table' : 'text');

/** Parts that fit in one request, cut at a paragraph, or failing that at a sentence, line or word. */
function partsOf(text: string): string[] {
  const parts: string[] = [];
  let rest = text;
  while (rest.length > PART_CHARACTERS) {
    const cuts = ['\n\n', '.\n', '. ', '\n', ' '].map((mark) => rest.lastIndexOf(mark, PART_CHARACTERS) + 1);
    const end = cuts.find((at) => at > PART_CHARACTERS / 2) ?? PART_CHARACTERS;
    parts.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...parts, rest];
}

function subjectOf({ lang, lemma, pos }: Lemma): Input<'concordance'> {
  return { lang, lemma, pos: pos.length === 1 ? pos[0] : undefined } as Input<'concordance'>;
}

function belongsTo({ lemma, pos }: Lemma, row: Row): boolean {
  const members = lemma.split('/');
  return row.lemma.split('/').every((member) => members.includes(member)) && (!row.pos || pos.includes(row.pos));
}

export async function findLines(client: Client, lemma: Lemma, kind: SourceKind, text: string): Promise<Found> {
  if (kind === 'table') {
    const { rows, occurrences } = await client.concordance({ ...subjectOf(lemma), table: text, count: TABLE_LINES });
    const own = rows.filter((row) => belongsTo(lemma, row));
    const foreign = rows.length - own.length;
    return { rows: own, occurrences: occurrences - foreign, foreign, partial: rows.length === TABLE_LINES };
  }
  const rows = new Map<string, Row>();
  let occurrences = 0;
  for (const part of partsOf(text)) {
    const found = await client.concordance({ ...subjectOf(lemma), text: part, count: TEXT_LINES });
    for (const row of found.rows) if (belongsTo(lemma, row)) rows.set(contextOf(row), row);
    occurrences += found.occurrences;
  }
  return {
    rows: [...rows.values()].sort(byDoubt).slice(0, TEXT_LINES),
    occurrences,
    foreign: 0,
    partial: rows.size >= TEXT_LINES,
  };
}

/** The same rows, with what the newest model says of them. */
export async function predictAgain(client: Client, lemma: Lemma, rows: readonly Row[]): Promise<Row[]> {
  const fresh: Row[] = [];
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) {
    const some = rows.slice(at, at + ROWS_AT_ONCE);
    fresh.push(...(await client.concordance({ ...subjectOf(lemma), rows: some, count: ROWS_AT_ONCE })).rows);
  }
  return fresh;
}
