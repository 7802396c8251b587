import type { CatalogueEntry } from '../../senses/catalogue.ts';

export const foldName = (name: string): string => name.trim().normalize().toLowerCase();

/** Gives names that differ only in letter case the spelling that came first. */
export function sameSpelling(): (name: string) => string {
  const first = new Map<string, string>();
  return (name) => {
    const key = foldName(name);
    const spelling = first.get(key) ?? name;
    first.set(key, spelling);
    return spelling;
  };
}

/** The lexemes that a lemma or a set such as `bán/bánik` names. */
export function membersOf(lemma: string): string[] {
  return [...new Set(lemma.split('/').map(foldName))].filter((member) => member !== '');
}

/** The entries for a lemma, a set or one of its members: the closest fit first, then the one that overrides. */
export function entriesFor(entries: readonly CatalogueEntry[], lemma: string, pos?: string): CatalogueEntry[] {
  const members = [...membersOf(lemma), foldName(lemma)];
  const isSet = lemma.includes('/');
  const misfit = ({ lexemes }: CatalogueEntry): number => Number(lexemes.length > 1 !== isSet);
  return entries
    .filter(({ lexemes }) => lexemes.some((lexeme) => members.includes(lexeme)))
    .filter(({ upos }) => !pos || upos.includes(pos.toUpperCase()))
    .reverse()
    .sort((a, b) => misfit(a) - misfit(b));
}
