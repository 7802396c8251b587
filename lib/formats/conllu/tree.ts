import type { Token } from '../../document/token.ts';
import { wholeNumberIn } from '../scanner.ts';
import { cellOf, type Layout, type Row } from './source.ts';

// biome-ignore format: a word list
const UD_RELATIONS: ReadonlySet<string> = new Set([
  'acl', 'advcl', 'advmod', 'amod', 'appos', 'aux', 'case', 'cc', 'ccomp', 'clf', 'compound', 'conj', 'cop', 'csubj',
  'dep', 'det', 'discourse', 'dislocated', 'expl', 'fixed', 'flat', 'goeswith', 'iobj', 'list', 'mark', 'nmod', 'nsubj',
  'nummod', 'obj', 'obl', 'orphan', 'parataxis', 'punct', 'reparandum', 'root', 'vocative', 'xcomp',
]);

export function isForeignRelation(deprel: string | undefined): boolean {
  if (deprel === undefined || UD_RELATIONS.has(deprel)) return false;
  const colon = deprel.indexOf(':');
  return colon < 0 || !UD_RELATIONS.has(deprel.slice(0, colon));
}

/** Heads with no relations are taken to follow the same scheme as the tags. */
export function hasForeignTree(rows: readonly Row[], layout: Layout, foreignTags: boolean): boolean {
  const fills = (column: number): boolean => rows.some((row) => cellOf(row, column) !== undefined);
  if (foreignTags && !fills(layout.deprel)) return fills(layout.head);
  return rows.some((row) => isForeignRelation(cellOf(row, layout.deprel)));
}

/** The position of a word that is its own ancestor, or -1. */
function findCycle(heads: readonly Token['head'][]): number {
  const reachedFrom = heads.map(() => -1);
  for (let start = 0; start < heads.length; start++) {
    let at: Token['head'] = start;
    for (; typeof at === 'number' && reachedFrom[at] < 0; at = heads[at]) reachedFrom[at] = start;
    if (typeof at === 'number' && reachedFrom[at] === start) return at;
  }
  return -1;
}

export function readHeads(
  rows: readonly Row[],
  layout: Layout,
  errorAt: (position: number, cause: string) => Error,
): Token['head'][] {
  return rows.map((row, position) => {
    const head = cellOf(row, layout.head);
    if (head === undefined) return undefined;
    const id = wholeNumberIn(head);
    if (!(id <= rows.length)) {
      throw errorAt(position, `HEAD is "${head}", but it must be _, 0 or the ID of a word (1 to ${rows.length}).`);
    }
    return id === 0 ? null : id - 1;
  });
}

export function refuseCycle(
  heads: readonly Token['head'][],
  errorAt: (position: number, cause: string) => Error,
): void {
  const inCycle = findCycle(heads);
  if (inCycle < 0) return;
  throw errorAt(inCycle, `the heads form a cycle: word ${inCycle + 1} depends on itself. Mend its HEAD, or write _.`);
}
