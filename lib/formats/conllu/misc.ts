// The MISC column: `Key=value` entries joined by `|`. In a value, `\p` stands for `|` and `\\` for `\`, as in UD.

import type { Sense } from '../../document/token.ts';

export function escapeMisc(value: string): string {
  return value.includes('|') || value.includes('\\') ? value.replaceAll('\\', '\\\\').replaceAll('|', '\\p') : value;
}

export function miscValue(misc: string | undefined, key: string): string | undefined {
  if (!misc?.includes(key)) return undefined;
  const entry = misc.split('|').find((candidate) => candidate.startsWith(`${key}=`));
  return entry?.slice(key.length + 1).replace(/\\[p\\]/g, (escaped) => (escaped === '\\p' ? '|' : '\\')) || undefined;
}

/** Sets an entry where it stands, adds it at the end, or removes it if the value is undefined. */
export function withMiscValue(misc: string, key: string, value: string | undefined): string {
  if (miscValue(misc, key) === value) return misc;
  const entries = misc === '' ? [] : misc.split('|');
  const found = entries.findIndex((entry) => entry.startsWith(`${key}=`));
  const replacement = value === undefined ? [] : [`${key}=${escapeMisc(value)}`];
  return entries.toSpliced(found < 0 ? entries.length : found, 1, ...replacement).join('|');
}

/** A sense without `SenseProb` is a label, and counts as certain. */
export function senseInMisc(misc: string | undefined): Sense | undefined {
  const id = miscValue(misc, 'Sense');
  if (id === undefined) return undefined;
  return { id, gloss: '', probability: Number(miscValue(misc, 'SenseProb') ?? 1), alternatives: [], evidence: [] };
}

export function formatProbability(probability: number): string {
  return probability.toFixed(2);
}
