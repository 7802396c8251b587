import type { Lvc } from '../../document/sentence.ts';
import type { Token } from '../../document/token.ts';
import { Crf } from '../../learning/crf.ts';
import { bestPath, Lattice } from '../../learning/crf-lattice.ts';
import { unpackStrings } from '../../learning/model-file.ts';
import { CrfFeatures } from './crf-features.ts';
import { LABELS, lvcsOf, OUTSIDE } from './crf-labels.ts';
import { EntryMatcher } from './entry-matcher.ts';
import { type Expression, holds } from './expression.ts';
import { matchPatterns, verbObjectSpans } from './patterns.ts';
import { PaperRules } from './rules.ts';
import { type ChainData, entriesInUse, type LearntDictionary, type PaperResources } from './train.ts';

/** Finds the LVCs of an analysed sentence, in any order and without their dictionary forms. */
export type Finder = (tokens: readonly Token[]) => Lvc[];

/** LVCs are so rare that the likeliest path misses too many. Chosen for the best F1 on held-out training data. */
const OUTSIDE_PENALTY = 0.5;

const asFull = (tokens: readonly number[]): Lvc => ({ tokens, category: 'LVC.full' });

export const findVerbObjects: Finder = (tokens) => verbObjectSpans(tokens).map(asFull);

export function ruleFinder(expression: Expression, { language, lists }: PaperResources): Finder {
  const rules = new PaperRules(language.lvc, lists);
  return (tokens) =>
    matchPatterns(tokens, language.lvc)
      .filter((candidate) => holds(expression, (rule) => rules.accepts(rule, tokens, candidate)))
      .map(({ span }) => asFull(span));
}

export function dictionaryFinder(learnt: LearntDictionary, { language, lists }: PaperResources): Finder {
  const matcher = new EntryMatcher(entriesInUse(learnt, lists), language);
  const causative = new Set(unpackStrings(learnt.causative));
  return (tokens) =>
    matcher
      .match(tokens)
      .map(({ span, entry }) => ({ tokens: span, category: causative.has(entry) ? 'LVC.cause' : 'LVC.full' }));
}

export function crfFinder(data: ChainData, learnt: LearntDictionary, { language, lists }: PaperResources): Finder {
  const matcher = new EntryMatcher(entriesInUse(learnt, lists), language);
  const extractor = new CrfFeatures(language.lvc, lists, data.frequencies);
  const crf = new Crf(data.weights);
  return (tokens) => {
    const scores = crf.score(extractor.extract(tokens, matcher));
    const emissions = scores.emissions.map((score, at) => (at % LABELS === OUTSIDE ? score - OUTSIDE_PENALTY : score));
    const path = bestPath({ ...scores, emissions });
    const lvcs = lvcsOf(path);
    if (lvcs.length === 0) return lvcs;
    const lattice = new Lattice(scores);
    return lvcs.map((lvc) => {
      const run = path.subarray(lvc.tokens[0], lvc.tokens[lvc.tokens.length - 1] + 1);
      return { ...lvc, probability: lattice.probabilityOf(lvc.tokens[0], run) };
    });
  };
}
