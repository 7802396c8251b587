import type { Answer } from '../../lib/client/index.ts';

export type Sentence = Answer<'tag'>['sentences'][number];
export type Token = Sentence['tokens'][number];
export type Evidence = NonNullable<Token['sense']>['evidence'][number];

/** One that the user added has no lemma or probability. */
export type Lvc = Pick<Sentence['lvcs'][number], 'tokens' | 'category'> & Partial<Sentence['lvcs'][number]>;

export interface Reading {
  readonly text: string;
  readonly sentences: readonly Sentence[];
  /** A long text is tagged without it. */
  readonly hasEvidence: boolean;
}

/** A token's sentence, and its position there. */
export interface Place {
  readonly sentence: number;
  readonly token: number;
}

export function nameOfLvc(lvc: Lvc, { tokens }: Sentence): string {
  return lvc.lemma ?? lvc.tokens.map((at) => tokens[at].text).join(' ');
}

/** Under the word itself, `kar_testület` need only say `testület`. */
export function shortSense(id: string, { lemma, lexeme = lemma }: Token): string {
  return id.toLowerCase().startsWith(`${lexeme.toLowerCase()}_`) ? id.slice(lexeme.length + 1) : id;
}
