import type { Lvc, LvcCategory } from '../document/sentence.ts';
import { type LvcScore, type LvcsBySentence, scoreLvcs } from './lvc.ts';

export interface LvcBreakdown extends LvcScore {
  /** Here the category must be right too, as in PARSEME's scores by category. */
  readonly categories: Readonly<Record<LvcCategory, LvcScore>>;
  /** Of the words that belong to some LVC. */
  readonly tokenBased: LvcScore;
  readonly discontinuous: LvcScore;
  /** Of the LVCs whose dictionary form no training LVC has; null when the training data is not known. */
  readonly unseen: LvcScore | null;
  /** In percentage points; null when the predictions have no probabilities. */
  readonly calibrationError: number | null;
}

export type LvcTest = (lvc: Lvc, sentence: number) => boolean;

const BINS = 10;

const isDiscontinuous: LvcTest = ({ tokens }) => tokens[tokens.length - 1] - tokens[0] >= tokens.length;

const wordByWord = (text: LvcsBySentence): LvcsBySentence =>
  text.map((lvcs = []) => lvcs.flatMap(({ tokens, category }) => tokens.map((at) => ({ tokens: [at], category }))));

/** The mean gap between probability and precision, over bins of equal width. */
function calibrationError(gold: LvcsBySentence, predicted: LvcsBySentence): number | null {
  const gaps = new Float64Array(BINS);
  let count = 0;
  predicted.forEach((lvcs = [], sentence) => {
    for (const { tokens, probability } of lvcs) {
      if (probability === undefined) continue;
      const isRight = gold[sentence]?.some((lvc) => `${lvc.tokens}` === `${tokens}`) ?? false;
      gaps[Math.min(BINS - 1, Math.floor(probability * BINS))] += probability - Number(isRight);
      count++;
    }
  });
  return count === 0 ? null : (100 * gaps.reduce((sum, gap) => sum + Math.abs(gap), 0)) / count;
}

export function breakDownLvcs(gold: LvcsBySentence, predicted: LvcsBySentence, isUnseen?: LvcTest): LvcBreakdown {
  const among = (test: LvcTest): LvcScore => {
    const keep = (text: LvcsBySentence): LvcsBySentence =>
      text.map((lvcs = [], sentence) => lvcs.filter((lvc) => test(lvc, sentence)));
    return scoreLvcs(keep(gold), keep(predicted));
  };
  return {
    ...scoreLvcs(gold, predicted),
    categories: {
      'LVC.full': among(({ category }) => category === 'LVC.full'),
      'LVC.cause': among(({ category }) => category === 'LVC.cause'),
    },
    tokenBased: scoreLvcs(wordByWord(gold), wordByWord(predicted)),
    discontinuous: among(isDiscontinuous),
    unseen: isUnseen ? among(isUnseen) : null,
    calibrationError: calibrationError(gold, predicted),
  };
}
