import type { Report } from './types.ts';

const FEWEST_TO_JUDGE = 20;
const FEWEST_TO_CALL_FLAT = 100;
const NEAR_PERFECT = 97;
/** A rise counts if it is this many points, and more than one lucky answer. */
const CLEAR_RISE = { points: 1, answers: 1.5 };

export type CurveVerdict = 'oneSense' | 'tooFew' | 'ceiling' | 'rising' | 'unclear' | 'flat';

/** Whether more labels would help, judged by what the last doubling of them gave. */
export function verdictOn({ metric, confusion, tested, score, learningCurve }: Report): CurveVerdict {
  if (metric === 'accuracy' && confusion.length < 2) return 'oneSense';
  if (tested < FEWEST_TO_JUDGE || learningCurve.length < 2) return 'tooFew';
  const rise = score - learningCurve[learningCurve.length - 2].score;
  if (score >= NEAR_PERFECT) return 'ceiling';
  if (rise >= CLEAR_RISE.points && (rise * tested) / 100 >= CLEAR_RISE.answers) return 'rising';
  return tested < FEWEST_TO_CALL_FLAT ? 'unclear' : 'flat';
}
