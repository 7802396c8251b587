import { capitalise } from './spelling.ts';

export const Casing = { lower: 0, kept: 1, capitalised: 2 } as const;

/** How a form becomes its lemma, and the tag that goes with it. */
export interface Rule {
  readonly prefix: string;
  readonly strip: string;
  readonly add: string;
  readonly casing: number;
  readonly tagId: number;
}

export function applyRule(rule: Rule, form: string): string {
  const lemma = form.slice(rule.prefix.length, form.length - rule.strip.length) + rule.add;
  if (rule.casing === Casing.kept) return lemma;
  return rule.casing === Casing.lower ? lemma.toLowerCase() : capitalise(lemma.toLowerCase());
}

export function ruleBetween(form: string, lemma: string, tagId: number, prefixes: readonly string[]): Rule {
  const lower = form.toLowerCase();
  const lowerLemma = lemma.toLowerCase();
  const prefix = prefixes.find((start) => lower.startsWith(start) && !lowerLemma.startsWith(start)) ?? '';
  let shared = 0;
  while (shared < lemma.length && lower[prefix.length + shared] === lowerLemma[shared]) shared++;
  for (const casing of Object.values(Casing)) {
    const rule = { prefix, strip: lower.slice(prefix.length + shared), add: lemma.slice(shared), casing, tagId };
    if (applyRule(rule, form) === lemma) return rule;
  }
  return { prefix: '', strip: lower, add: lemma, casing: Casing.kept, tagId };
}

export function formatRule({ prefix, strip, add, casing, tagId }: Rule): string {
  return [prefix, strip, add, casing, tagId].join('\t');
}

export function parseRule(line: string): Rule {
  const [prefix, strip, add, casing, tagId] = line.split('\t');
  return { prefix, strip, add, casing: Number(casing), tagId: Number(tagId) };
}
