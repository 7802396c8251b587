import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSentences } from '../../lib/index.ts';
import { scratchFolder } from '../cli/lexema.ts';

const HEADER = '# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE\n';

/** `Subject verb article noun .`, fully analysed. A word is `form` or `form/lemma`. */
export function clause(words: string, lvc: boolean | undefined, objectRelation = 'obj') {
  const columns = [
    'PROPN _ _ 2 nsubj',
    'VERB _ _ 0 root',
    'DET _ _ 4 det',
    `NOUN _ _ 2 ${objectRelation}`,
    'PUNCT _ _ 2 punct',
  ];
  const codes = lvc ? ['*', '1:LVC.full', '*', '1', '*'] : columns.map(() => (lvc === false ? '*' : '_'));
  const rows = `${words} .`.split(' ').map((word, at) => {
    const [form, lemma = form] = word.split('/');
    return `${at + 1} ${form} ${lemma} ${columns[at]} _ _ ${codes[at]}\n`.replaceAll(' ', '\t');
  });
  return `${rows.join('')}\n`;
}

export const NAMES = ['Anna', 'Peter', 'Maria', 'Paul', 'Laura', 'David', 'Emma', 'Martin', 'Julia', 'Thomas'];

export const GERMAN = NAMES.flatMap((name) => [
  clause(`${name} trifft/treffen eine/ein Entscheidung`, true),
  clause(`${name} hält/halten eine/ein Rede`, true),
  clause(`${name} trifft/treffen eine/ein Freundin`, false),
  clause(`${name} kauft/kaufen eine/ein Tasse`, false),
]);

/** An LVC that no bundled model knows. */
export const ZORBLE = NAMES.flatMap((name) => [
  clause(`${name} painted/paint a zorble`, true),
  clause(`${name} painted/paint a fence`, false),
]);

export function cuptFile(sentences: string[]) {
  const path = join(scratchFolder(), 'sentences.cupt');
  writeFileSync(path, HEADER + sentences.join(''));
  return path;
}

export const sentencesOf = (sentences: string[]) => readSentences(cuptFile(sentences));
