import { InputError } from '../../document/errors.ts';
import { type Sentence, sentenceOfForms } from '../../document/sentence.ts';
import type { LvcsBySentence } from '../../evaluation/lvc.ts';
import { counted } from '../wording.ts';

/** A file's sentences, with what messages call it. */
export interface NamedSentences {
  readonly name: string;
  readonly sentences: readonly Sentence[];
}

export type Warn = (message: string) => void;

export function annotatedIn({ name, sentences }: NamedSentences, warn: Warn): Sentence[] {
  const annotated = sentences.filter(({ lvcs }) => lvcs);
  if (!annotated.some(({ lvcs = [] }) => lvcs.length > 0)) {
    throw new InputError(
      `${name}: no LVC is marked. Give a cupt file with codes such as 1:LVC.full in its last column.`,
    );
  }
  const left = sentences.length - annotated.length;
  if (left > 0) warn(`${name}: left out ${counted(left, 'sentence')} with _ for no annotation.`);
  return annotated;
}

/** A copy with the forms and LVCs alone or, with `givenTags`, with the UD columns of a sentence that has them too. */
export function copyToAnalyse(sentence: Sentence, givenTags: boolean): Sentence {
  const copy = sentenceOfForms(sentence.tokens.map(({ text }) => text));
  copy.lvcs = sentence.lvcs;
  if (!givenTags || !hasUdTags(sentence)) return copy;
  sentence.tokens.forEach(({ lemma, upos, feats, head, deprel, lexeme }, at) => {
    Object.assign(copy.tokens[at], { lemma, upos, feats, head, deprel, lexeme });
  });
  return copy;
}

export const hasUdTags = ({ tokens }: Sentence): boolean => tokens.some(({ upos }) => upos !== undefined);

const REMEDY = 'Give the predictions for this very file, with its sentences and tokens unchanged.';

/** Where each predicted word stands in the test sentence. Some systems turn empty nodes into words, which go past its end. */
function alignWords(test: Sentence, predicted: Sentence): number[] | undefined {
  let next = 0;
  const positions = predicted.tokens.map(({ text }, at) =>
    text === test.tokens[next]?.text ? next++ : test.tokens.length + at,
  );
  return next === test.tokens.length ? positions : undefined;
}

/** The predictions for the annotated sentences of a test file, which must have the same words. */
export function alignPredictions(
  test: NamedSentences,
  { name, sentences }: NamedSentences,
  warn: Warn,
): LvcsBySentence {
  if (sentences.length !== test.sentences.length) {
    const size = counted(sentences.length, 'sentence');
    throw new InputError(`${name} has ${size}, but ${test.name} has ${test.sentences.length}. ${REMEDY}`);
  }
  if (!sentences.some(({ lvcs }) => lvcs)) {
    throw new InputError(`${name}: its LVC column is missing or all _. Write it with lexema tag --to cupt.`);
  }
  const aligned = sentences.map((sentence, at) => {
    const positions = alignWords(test.sentences[at], sentence);
    if (!positions) throw new InputError(`${name}: sentence ${at + 1} has other words than in ${test.name}. ${REMEDY}`);
    return sentence.lvcs?.map((lvc) => ({ ...lvc, tokens: lvc.tokens.map((word) => positions[word]) }));
  });
  const longer = sentences.filter(({ tokens }, at) => tokens.length > test.sentences[at].tokens.length).length;
  if (longer > 0) warn(`${name}: passed over words that ${test.name} lacks, in ${counted(longer, 'sentence')}.`);
  return aligned.filter((_, at) => test.sentences[at].lvcs);
}
