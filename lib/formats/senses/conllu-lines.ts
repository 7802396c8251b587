import { InputError } from '../../document/errors.ts';
import type { Sentence } from '../../document/sentence.ts';
import type { Token } from '../../document/token.ts';
import { miscValue } from '../conllu/misc.ts';
import { columnOf } from '../conllu.ts';
import { cleanLabel, cleanLemma } from './fields.ts';
import type { LocatedLine } from './source.ts';

const CONTEXT_TOKENS = 100;

interface Word {
  readonly token: Token;
  readonly sentence: Sentence;
  readonly sentenceNumber: number;
  readonly position: number;
  /** What follows the token in raw text. */
  readonly gap: string;
}

function documentsOf(sentences: readonly Sentence[]): Word[][] {
  const documents: Word[][] = [];
  sentences.forEach((sentence, at) => {
    if (sentence.startsDocument || at === 0) documents.push([]);
    sentence.tokens.forEach((token, position) => {
      const endsParagraph = position === sentence.tokens.length - 1 && sentences[at + 1]?.startsParagraph;
      const gap = endsParagraph ? '\n\n' : token.spaceAfter ? ' ' : '';
      documents[documents.length - 1].push({ token, sentence, sentenceNumber: at + 1, position, gap });
    });
  });
  return documents;
}

const rawText = (words: readonly Word[]): string => words.map(({ token, gap }) => token.text + gap).join('');

/** A line for each word with `Sense=`. One that also has `SenseProb=` was predicted, and is no label. */
export function linesOfSentences(
  sentences: readonly Sentence[],
  file: string,
  { lemma: defaultLemma = '', warn }: { readonly lemma?: string; readonly warn?: (message: string) => void },
): LocatedLine[] {
  const lines: LocatedLine[] = [];
  let predicted = 0;
  for (const [document, words] of documentsOf(sentences).entries()) {
    for (const [at, { token, sentence, sentenceNumber, position, gap }] of words.entries()) {
      if (!token.sense) continue;
      if (miscValue(columnOf(sentence, position, 'MISC'), 'SenseProb') !== undefined) {
        predicted++;
        continue;
      }
      const location = `${file}: sentence ${sentenceNumber}, word ${position + 1}`;
      const lemma = cleanLemma(token.lexeme ?? token.lemma ?? defaultLemma);
      if (!lemma)
        throw new InputError(`${location}: "${token.text}" has a sense but no lemma. Fill in LEMMA, or add --lemma.`);
      lines.push({
        lemma,
        pos: token.upos,
        sense: cleanLabel(token.sense.id) || undefined,
        left: rawText(words.slice(Math.max(0, at - CONTEXT_TOKENS), at)),
        keyword: token.text,
        right: (gap + rawText(words.slice(at + 1, at + 1 + CONTEXT_TOKENS))).trimEnd(),
        source: `${file}#${document + 1}`,
        location,
      });
    }
  }
  if (predicted > 0) {
    warn?.(
      `${file}: senses with SenseProb are predictions, and are left out (${predicted}). Remove SenseProb from those that you have checked.`,
    );
  }
  return lines;
}
