import { charCodeAt } from '../../document/hash.ts';
import type { Token } from '../../document/token.ts';
import type { Block } from '../conllu/sentence.ts';
import { cellOf, type Row } from '../conllu/source.ts';
import type { ColumnLayout, KeptLine } from './source.ts';

export interface ColumnBlock extends Block {
  readonly otherLines: KeptLine[];
  readonly lines: string[];
  readonly spacing: boolean[];
  length: number;
  startsDocument: boolean;
  startsParagraph: boolean;
}

export function createBlock(startsDocument: boolean): ColumnBlock {
  return {
    rows: [],
    lineNumbers: [],
    otherLines: [],
    lines: [],
    spacing: [],
    length: 0,
    startsDocument,
    startsParagraph: false,
  };
}

/** Returns what is wrong with them, if anything. */
export function readFindings(token: Token, row: Row, { findings }: ColumnLayout): string | undefined {
  const lexeme = cellOf(row, findings[0]);
  if (token.lemma !== undefined && lexeme !== token.lemma) token.lexeme = lexeme;
  const id = cellOf(row, findings[1]);
  if (id === undefined) return undefined;
  const probability = Number(cellOf(row, findings[2]) ?? 1);
  token.sense = { id, gloss: '', probability, alternatives: [], evidence: [] };
  return probability >= 0 && probability <= 1
    ? undefined
    : `sense_prob is "${row[findings[2]]}". Write a number such as 0.97.`;
}

/** Stray spaces round a value are not part of it. A cell of spaces alone stays as it is. */
export function trimCells(cells: string[]): void {
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (cell.length > 1 && (charCodeAt.call(cell, 0) === 0x20 || charCodeAt.call(cell, cell.length - 1) === 0x20)) {
      cells[i] = cell.trim() || cell;
    }
  }
}
