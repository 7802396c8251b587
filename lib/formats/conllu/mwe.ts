// PARSEME's codes: `1:LVC.full` on the first word of an expression, `1` on the others, `;` between overlaps.

import type { Lvc, LvcCategory } from '../../document/sentence.ts';

export interface Mwe {
  readonly tokens: readonly number[];
  readonly category: string;
}

/** The first edition of PARSEME had only `LVC`. */
const LVC_CATEGORIES: ReadonlyMap<string, LvcCategory> = new Map([
  ['LVC.full', 'LVC.full'],
  ['LVC.cause', 'LVC.cause'],
  ['LVC', 'LVC.full'],
]);

export function parseMwes(
  codes: readonly (string | undefined)[],
  errorAt: (position: number, cause: string) => Error,
): Mwe[] {
  const found = new Map<string, { tokens: number[]; category: string }>();
  codes.forEach((cell, position) => {
    if (cell === undefined || cell === '*') return;
    for (const code of cell.split(';')) {
      const [, number, category] = /^(\d+)(?::(.+))?$/.exec(code.trim()) ?? [];
      if (!number) throw errorAt(position, `"${cell}" is not an MWE code. Write 1:LVC.full, 1, * or _.`);
      const mwe = found.get(number) ?? { tokens: [], category: '' };
      found.set(number, mwe);
      if (mwe.tokens.at(-1) !== position) mwe.tokens.push(position);
      mwe.category ||= category ?? '';
    }
  });
  for (const [number, mwe] of found) {
    if (!mwe.category) throw errorAt(mwe.tokens[0], `MWE ${number} has no category. Write ${number}:LVC.full here.`);
  }
  return [...found.values()];
}

export function lvcsAmong(mwes: readonly Mwe[]): Lvc[] {
  return mwes.flatMap((mwe) => {
    const category = LVC_CATEGORIES.get(mwe.category);
    return category ? [{ tokens: mwe.tokens, category }] : [];
  });
}

export function holdsSameLvcs(mwes: readonly Mwe[], lvcs: readonly Lvc[]): boolean {
  const key = (list: readonly Lvc[]): string =>
    list
      .map((lvc) => `${lvc.category} ${lvc.tokens}`)
      .sort()
      .join(';');
  return key(lvcsAmong(mwes)) === key(lvcs);
}

/** The code of each word that has one, for the given LVCs and the file's expressions of other categories. */
export function formatMwes(lvcs: readonly Lvc[], read: readonly Mwe[] = []): (string | undefined)[] {
  const mwes = [...read.filter((mwe) => !LVC_CATEGORIES.has(mwe.category)), ...lvcs];
  mwes.sort((first, second) => first.tokens[0] - second.tokens[0]);
  const codes: (string | undefined)[] = [];
  mwes.forEach(({ tokens, category }, index) => {
    for (const position of tokens) {
      const code = position === tokens[0] ? `${index + 1}:${category}` : `${index + 1}`;
      codes[position] = codes[position] ? `${codes[position]};${code}` : code;
    }
  });
  return codes;
}
