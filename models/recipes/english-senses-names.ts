import type { SenseEntry } from '../../lib/senses/model.ts';
import type { WordNetSense } from './wordnet.ts';

/** The end of a sense's id, written because WordNet's own words for it are obscure. */
export type Label = Readonly<Record<'key' | 'label', string>>;

const MAX_GLOSS = 80;
const BROADER_POINTERS = ['@', '&'];
const VAGUE_WORDS = new Set(
  `the and for with that which who from into being having some something someone somebody certain especially usually
  often used not one its his her your their are has have make cause act any particular etc relating characterized`.split(
    /\s+/,
  ),
);

/** A data line is: offset, file, type, a count in hexadecimal, then each word and its number, then pointers. */
function wordsOf(synset: string): string[] {
  const fields = synset.split(' ');
  const count = Number.parseInt(fields[3], 16);
  return Array.from({ length: count }, (_, i) => fields[4 + 2 * i].replace(/\(.*/, '').toLowerCase());
}

function glossOf(synset: string): string {
  const definition = synset.slice(synset.indexOf('| ') + 2).split(/[;:,]?\s*"/)[0];
  const gloss = definition.replaceAll('`', "'").trim();
  if (gloss.length <= MAX_GLOSS) return gloss;
  const first = gloss
    .replace(/\s*\([^)]*\)/g, '')
    .split(';')[0]
    .trim();
  return first.length <= MAX_GLOSS ? first : `${first.slice(0, first.lastIndexOf(' ', MAX_GLOSS))}…`;
}

/** Gives WordNet's senses short glosses, and ids made from a written label, a synonym, a broader word or a word of the gloss. */
export class SenseNames {
  private readonly byKey: ReadonlyMap<string, WordNetSense>;
  private readonly synsets: ReadonlyMap<string, string>;
  private readonly written: ReadonlyMap<string, string>;
  private readonly taken: Set<string> = new Set();

  constructor(senses: readonly WordNetSense[], labels: readonly Label[]) {
    this.written = new Map(labels.map(({ key, label }) => [key, label]));
    this.byKey = new Map(senses.map((sense) => [sense.key, sense]));
    this.synsets = new Map(senses.map(({ part, synset }) => [`${part} ${synset.slice(0, 8)}`, synset]));
  }

  has(key: string): boolean {
    return this.byKey.has(key);
  }

  /** No id is given twice, so a noun and a verb never share one. */
  name(lemma: string, key: string): SenseEntry {
    const { part, synset } = this.byKey.get(key) as WordNetSense;
    const gloss = glossOf(synset);
    const fields = synset.split(' | ')[0].split(' ');
    const broader = fields.flatMap((field, i) =>
      BROADER_POINTERS.includes(field) ? wordsOf(this.synsets.get(`${part} ${fields[i + 1]}`) as string) : [],
    );
    const glossWords = (gloss.toLowerCase().match(/[a-z]{3,}/g) ?? []).filter((word) => !VAGUE_WORDS.has(word));
    const labels = [this.written.get(key) ?? '', ...wordsOf(synset), ...broader.slice(0, 1), ...glossWords, ...broader];
    const id = [...labels.filter((label) => /^[a-z_]+$/.test(label) && !label.includes(lemma)), 'general', part]
      .map((label) => `${lemma}_${label}`)
      .find((candidate) => !this.taken.has(candidate));
    if (!id) throw new Error(`No word is left to name ${key} by.`);
    this.taken.add(id);
    return { id, lemma, gloss };
  }
}
