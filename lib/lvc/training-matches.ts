import type { Lvc, Sentence } from '../document/sentence.ts';
import { Pos } from '../document/tag.ts';
import { lexemeOf, type Token } from '../document/token.ts';
import type { Language } from '../languages/language.ts';
import type { LvcRules } from '../languages/lvc-rules.ts';
import type { HashIndex } from '../learning/hash-index.ts';
import { typeKey } from './dictionary.ts';
import { findPairs, type Pair, spanOf } from './pairs.ts';

/** A pair in labelled text, with the LVC that it is, if any. */
export interface TrainingMatch {
  readonly pair: Pair;
  readonly noun: Token;
  readonly key: number;
  readonly lvc: Lvc | undefined;
}

export function lvcAt(sentence: Sentence, span: readonly number[]): Lvc | undefined {
  return sentence.lvcs?.find(({ tokens }) => `${tokens}` === `${span}`);
}

/** The verbs of the labelled LVCs. */
export function lightVerbs(sentences: readonly Sentence[], rules: LvcRules): string[] {
  return sentences
    .flatMap(({ tokens, lvcs = [] }) => lvcs.flatMap((lvc) => lvc.tokens.map((at) => tokens[at])))
    .filter((token) => token.tag.pos === Pos.VERB)
    .map((token) => lexemeOf(token).toLowerCase())
    .map((verb) => rules.verbVariants.get(verb) ?? verb);
}

export function trainingMatches(
  sentences: readonly Sentence[],
  verbIndex: HashIndex,
  language: Language,
): TrainingMatch[] {
  return sentences.flatMap((sentence) =>
    findPairs(sentence.tokens, verbIndex, language).map((pair) => {
      const noun = sentence.tokens[pair.noun];
      const key = typeKey(pair.verbId, noun.lexemeHash, pair.link.marker);
      return { pair, noun, key, lvc: lvcAt(sentence, spanOf(pair)) };
    }),
  );
}
