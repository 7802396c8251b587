import { writeFileSync } from 'node:fs';
import { builtFile, LEXEMA } from './command.ts';
import { type Job, nodeCommand } from './launch.ts';
import type { Figure } from './report.ts';
import type { Summary } from './rounds.ts';
import { scratchFile } from './scratch.ts';
import { englishParagraphs, hungarianParagraphs, type Sample, sample } from './texts.ts';

export interface Settings {
  readonly corpora: string;
  readonly words: number;
  readonly peerWords: number;
  /** Replaces each part's own number. */
  readonly rounds?: number;
  readonly retries?: number;
  readonly peers?: string;
}

export interface Input extends Sample {
  readonly file: string;
}

export const LANGUAGES = {
  en: { name: 'English', paragraphs: englishParagraphs, sentence: 'The faculty made a decision.' },
  hu: { name: 'Hungarian', paragraphs: hungarianParagraphs, sentence: 'A jogi kar döntést hozott.' },
} as const;

export type Lang = keyof typeof LANGUAGES;

const saved = new Map<string, Input>();

/** Makes and saves each named text once. */
export function input(name: string, make: () => Sample): Input {
  const known = saved.get(name);
  if (known) return known;
  const made = { ...make(), file: scratchFile(`${saved.size}.txt`) };
  writeFileSync(made.file, made.text);
  console.error(`${name}: ${made.words.toLocaleString('en')} words`);
  saved.set(name, made);
  return made;
}

export function mainText(lang: Lang, { corpora, words }: Settings): Input {
  const { name, paragraphs } = LANGUAGES[lang];
  return input(name, () => sample(paragraphs(corpora), words));
}

export function oneSentence(lang: Lang): Input {
  const { name, sentence } = LANGUAGES[lang];
  return input(`${name} sentence`, () => sample([sentence], Infinity));
}

export function lexema(lang: Lang, { file, words }: Input, options: { stages?: string; cores?: number } = {}): Job {
  const { stages, cores = 1 } = options;
  const args = ['tag', file, '--lang', lang, '--to', 'conllu', '--jobs', `${cores}`];
  return { command: nodeCommand(LEXEMA, ...args, ...(stages ? ['--stages', stages] : [])), words, cores };
}

export function wink({ file, words }: Input): Job {
  return { command: nodeCommand(builtFile('wink.js'), file), words };
}

export function peakMemory(name: string, { worstMegabytes }: Summary): Figure {
  return { name: `${name}: peak MB`, value: worstMegabytes, digits: 0, bound: { atMost: 400 } };
}
