import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hashLexeme } from '../../lib/document/token.ts';
import { keyOfType, type LabelledType, NounFact, TypeFact } from '../../lib/lvc/classifier/knowledge.ts';
import { readGzipped } from './corpus-text.ts';
import { readWordNet, type WordNetSense } from './wordnet.ts';

/** What published lexicons say: packed facts by a noun's hash and by a type's key, and types that they call LVCs. */
export interface LexiconFacts {
  readonly nouns: readonly (readonly [number, number])[];
  readonly types: readonly (readonly [number, number])[];
  readonly lvcs: readonly LabelledType[];
}

const Derivation = { FROM_VERB: 1, FROM_ADJECTIVE: 2, MAKES_VERB: 3, AGENT: 4 } as const;

export async function hungarianFacts(corpora: string): Promise<LexiconFacts> {
  const derivations = new Map<string, number>();
  for (const line of (await readGzipped(join(corpora, 'grammar', 'hu-derivations.tsv.gz'))).split('\n')) {
    const [base, derived, parts] = line.split('\t');
    if (parts === 'V:N') derivations.set(derived, /[óő]$/.test(derived) ? Derivation.AGENT : Derivation.FROM_VERB);
    else if (parts === 'ADJ:N') derivations.set(derived, Derivation.FROM_ADJECTIVE);
    else if (parts === 'N:V' && !derivations.has(base)) derivations.set(base, Derivation.MAKES_VERB);
  }
  return {
    nouns: Array.from(derivations, ([noun, kind]) => [hashLexeme(noun), kind << NounFact.DERIVATION]),
    types: [],
    lvcs: [],
  };
}

/** WordNet's files of acts, cognition, communication, events, feelings, processes and states. */
const EVENT_CLASSES: readonly number[] = [4, 9, 10, 11, 12, 22, 26];
const classOf = ({ key }: WordNetSense): number => Number(key.split(':')[1]);
const isEvent = (sense: WordNetSense): boolean => EVENT_CLASSES.includes(classOf(sense));

function factsOfNoun(senses: readonly WordNetSense[]): number {
  const total = (some: readonly WordNetSense[]): number => some.reduce((sum, { count }) => sum + count + 1, 0);
  const share = (test: (sense: WordNetSense) => boolean): number => total(senses.filter(test)) / total(senses);
  const verbal = share((sense) => isEvent(sense) && / \+ \d+ v /.test(sense.synset));
  const commonest = senses.reduce((best, sense) => (sense.count > best.count ? sense : best));
  return (
    (Math.ceil(3 * verbal) << NounFact.DERIVATION) |
    (classOf(commonest) << NounFact.CLASS) |
    (Math.round(8 * share(isEvent)) << NounFact.EVENT_SHARE)
  );
}

const Lexicon = { PROPBANK: 1, WORDNET: 2 } as const;
const VERB_PHRASE = /^([a-z]+)_(?:(in|into|to|on|at|under|for|by)_)?(?:an?_|the_)?([a-z]+)$/;

export async function englishFacts(corpora: string, isCommon: (noun: string) => boolean): Promise<LexiconFacts> {
  const nouns = new Map<string, WordNetSense[]>();
  const phrases = new Set<number>();
  for (const sense of await readWordNet()) {
    const { lemma, part } = sense;
    if (part === 'noun' && /^[a-z]+$/.test(lemma)) nouns.set(lemma, [...(nouns.get(lemma) ?? []), sense]);
    const [, verb, marker = '', noun] = (part === 'verb' && VERB_PHRASE.exec(lemma)) || [];
    if (verb) phrases.add(keyOfType({ verb, noun, marker }));
  }
  const lines = (await readFile(join(corpora, 'lvc', 'en-propbank-light-verbs.txt'), 'utf8')).matchAll(
    /^([a-z]+)_([a-z]+)$/gm,
  );
  const lvcs = Array.from(lines, ([, verb, noun]): LabelledType => ({ verb, noun, marker: '', label: 'LVC.full' }));
  return {
    // Of the rare nouns, only those that can name an event are worth their room.
    nouns: [...nouns]
      .filter(([noun, senses]) => isCommon(noun) || senses.some(isEvent))
      .map(([noun, senses]) => [hashLexeme(noun), factsOfNoun(senses)]),
    types: [
      ...lvcs.map((type) => [keyOfType(type), Lexicon.PROPBANK << TypeFact.IN_LEXICON] as const),
      ...Array.from(phrases, (key) => [key, Lexicon.WORDNET << TypeFact.IN_LEXICON] as const),
    ],
    lvcs,
  };
}
