import { createSentence, type Lvc, type Sentence } from '../../document/sentence.ts';
import { createToken, type Token } from '../../document/token.ts';
import { digestOf } from '../../storage/keys.ts';

export type StoredToken = Pick<Token, 'start' | 'end'> &
  Partial<Pick<Token, 'lemma' | 'upos' | 'feats' | 'head' | 'deprel' | 'lexeme'>>;

/** Raw text with offsets, and only the columns that the user gave: the rest is predicted at each training. */
export interface StoredSentence {
  readonly text: string;
  readonly tokens: readonly StoredToken[];
  readonly lvcs?: readonly Pick<Lvc, 'tokens' | 'category'>[];
}

export function toStoredSentence(sentence: Sentence): StoredSentence {
  let text = '';
  const tokens = sentence.tokens.map((token) => {
    const { lemma, upos, feats, head, deprel, lexeme } = token;
    const start = text.length;
    text += token.spaceAfter ? `${token.text} ` : token.text;
    return { start, end: start + token.text.length, lemma, upos, feats, head, deprel, lexeme };
  });
  return { text, tokens, lvcs: sentence.lvcs?.map((lvc) => ({ tokens: lvc.tokens, category: lvc.category })) };
}

export function fromStoredSentence({ text, tokens, lvcs }: StoredSentence): Sentence {
  const sentence = createSentence(
    tokens.map(({ start, end, ...columns }) =>
      Object.assign(createToken(text.slice(start, end), start, end, text[end] === ' '), columns),
    ),
  );
  sentence.lvcs = lvcs && [...lvcs];
  return sentence;
}

/** A sentence is known by its letters, so a correction may also change its spacing and tokens. */
export function sentenceKey({ text }: StoredSentence): string {
  return digestOf(text.normalize().replace(/\s+/g, ''));
}
