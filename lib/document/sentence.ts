import { createToken, type Token } from './token.ts';

/** Raw text is cut at this length, so that time and memory stay linear in the input. */
export const MAX_SENTENCE_TOKENS: number = 500;

export type LvcCategory = 'LVC.full' | 'LVC.cause';

export interface Lvc {
  /** Positions in the sentence's tokens, ascending. */
  readonly tokens: readonly number[];
  readonly category: LvcCategory;
  /** The dictionary form, such as `döntést hoz`. An LVC read from a file has none until it is analysed. */
  readonly lemma?: string;
  /** Absent for an LVC read from a file. */
  readonly probability?: number;
}

export interface Sentence {
  readonly tokens: Token[];
  /** Context for senses crosses sentences, but not the start of a document. */
  startsDocument: boolean;
  startsParagraph: boolean;
  /** Undefined until annotated; an empty list says that there is none. */
  lvcs: Lvc[] | undefined;
  /** What the reader keeps so that its writer can restore the file. No stage looks inside. */
  source: SentenceSource | undefined;
}

export interface SentenceSource {
  readonly format: string;
}

/** Sentences stream in batches, because a promise for each would cost more than tagging it. */
export type SentenceBatches = AsyncIterable<Sentence[]> | Iterable<Sentence[]>;

export function createSentence(tokens: Token[], startsDocument: boolean = false): Sentence {
  return { tokens, startsDocument, startsParagraph: startsDocument, lvcs: undefined, source: undefined };
}

/** A sentence of the given forms, as if a space stood after each. */
export function sentenceOfForms(forms: readonly string[], startsDocument: boolean = false): Sentence {
  let offset = 0;
  const tokens = forms.map((form) => {
    const start = offset;
    offset += form.length + 1;
    return createToken(form, start, offset - 1, true);
  });
  return createSentence(tokens, startsDocument);
}

export async function* forEachSentence(
  batches: SentenceBatches,
  visit: (sentence: Sentence) => void,
): AsyncGenerator<Sentence[]> {
  for await (const batch of batches) {
    for (const sentence of batch) visit(sentence);
    yield batch;
  }
}
