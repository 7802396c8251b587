import type { Lvc, Sentence } from '../../document/sentence.ts';
import { lexemeOf, type Token } from '../../document/token.ts';
import { Placement } from '../link.ts';
import { Arc } from './arcs.ts';
import { type Candidate, type CandidateFinder, spanOf } from './candidates.ts';
import type { LabelledType } from './knowledge.ts';

export interface LvcCorpus {
  /** Analysed and parsed, with their LVCs. */
  readonly sentences: readonly Sentence[];
  /** Its labels follow other habits than the model should. It gets weights of its own, which are then dropped. */
  readonly foreign?: boolean;
  /** It leaves many LVCs unmarked, so an unmarked pair is not counted against its type. */
  readonly incomplete?: boolean;
}

/** A candidate in labelled text, with the LVC that it is, if any. */
export interface Example {
  readonly tokens: readonly Token[];
  readonly candidate: Candidate;
  readonly lvc: Lvc | undefined;
  /** Whether it would say something of its type by being no LVC, as a far-fetched link does not. */
  readonly telling: boolean;
  /** 0, or the number of its foreign corpus. */
  readonly domain: number;
  readonly fold: number;
}

export const FOLDS: number = 10;
/** Neighbouring sentences repeat each other, so they share a fold. */
const MAX_RUN = 20;

// biome-ignore format: a list
const CLOSE: ReadonlySet<number> = new Set([
  Placement.NEXT_BEFORE, Placement.NEXT_AFTER, Placement.PASSIVE, Placement.BEFORE_PARTICIPLE,
  Placement.AFTER_PARTICIPLE, Placement.NOMINAL,
]);

export const isClose = ({ placement, arc }: Candidate): boolean => CLOSE.has(placement) || arc === Arc.OBJECT;

export function lvcAt(sentence: Sentence, span: readonly number[]): Lvc | undefined {
  return sentence.lvcs?.find(({ tokens }) => `${tokens}` === `${span}`);
}

export function examplesOf(corpora: readonly LvcCorpus[], finder: CandidateFinder): Example[] {
  return corpora.flatMap(({ sentences, foreign, incomplete }, corpus) => {
    const run = Math.min(MAX_RUN, Math.ceil(sentences.length / FOLDS ** 2));
    return sentences.flatMap((sentence, at) =>
      finder.find(sentence.tokens).map((candidate) => ({
        tokens: sentence.tokens,
        candidate,
        lvc: lvcAt(sentence, spanOf(candidate)),
        telling: !incomplete && isClose(candidate),
        domain: foreign ? corpus + 1 : 0,
        fold: Math.floor(at / run) % FOLDS,
      })),
    );
  });
}

/** The distinct types of the examples that are LVCs. */
export function typesIn(examples: readonly Example[], verbs: readonly string[]): LabelledType[] {
  const types = new Map<number, LabelledType>();
  for (const {
    tokens,
    candidate: { key, verbId, noun, marker },
    lvc,
  } of examples) {
    if (lvc)
      types.set(key, { verb: verbs[verbId], noun: lexemeOf(tokens[noun]).toLowerCase(), marker, label: lvc.category });
  }
  return [...types.values()];
}
