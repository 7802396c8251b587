import type { SenseLine } from '../document/sense-line.ts';

export type LabelledLine = SenseLine & { readonly sense: string };
export type Role = 'lines' | 'test' | 'extra';

/** The lines of one model. */
export interface Sample extends Record<Role, LabelledLine[]> {
  readonly lemma: string;
  readonly pos: string | undefined;
}

export const isLabelled = (line: SenseLine): line is LabelledLine => line.sense !== undefined;

/** The same for two lines that differ only in spacing. */
export function identityOf({ left, keyword, right }: SenseLine): string {
  return [left, keyword, right].map((text) => text.replace(/\s+/g, '')).join(' ');
}

/** A line with no part of speech joins its lemma's others, if they have only one. */
export function samplesOf(given: Readonly<Record<Role, readonly LabelledLine[]>>): Sample[] {
  const onlyPos = new Map<string, string | undefined>();
  for (const { lemma, pos } of Object.values(given).flat()) {
    if (pos) onlyPos.set(lemma, !onlyPos.has(lemma) || onlyPos.get(lemma) === pos ? pos : undefined);
  }
  const samples = new Map<string, Sample>();
  for (const role of ['lines', 'test', 'extra'] as const) {
    for (const line of given[role]) {
      const { lemma, pos = onlyPos.get(lemma) } = line;
      const sample = samples.get(`${pos} ${lemma}`) ?? { lemma, pos, lines: [], test: [], extra: [] };
      samples.set(`${pos} ${lemma}`, sample);
      sample[role].push(line);
    }
  }
  return [...samples.values()];
}

/**
 * The lines, each with the source that keeps it in one fold with those that it may overlap. Copies of a line share
 * their first's. Where all come from one source, nothing would be left to train on, so each text stands alone.
 */
export function withFoldSources(lines: readonly LabelledLine[]): LabelledLine[] {
  const hasSources = lines.some(({ source }) => source !== lines[0].source);
  const sources = new Map<string, string>();
  return lines.map((line) => {
    const text = identityOf(line).replaceAll(' ', '');
    const source = (hasSources ? line.source : undefined) ?? text;
    if (!sources.has(text)) sources.set(text, source);
    return { ...line, source: sources.get(text) };
  });
}
