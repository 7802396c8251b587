import type { SenseConfusion } from '../../evaluation/senses.ts';
import { type Answered, ask, type Case, examplesOf, foldsInTime, type Trial } from './trial.ts';

const MIN_EXAMPLES = 2;
const CURVE_SHARES = [0.25, 0.5, 1];
const MAX_CONFUSIONS = 5;

/** Cross-validated on the version's own annotations. Scores are in percent. */
export interface ModelReport {
  readonly metric: 'accuracy' | 'f1';
  readonly tested: number;
  readonly folds: number;
  readonly score: number;
  readonly baseline: { readonly method: string; readonly score: number };
  readonly confusion: readonly SenseConfusion[];
  readonly learningCurve: readonly { readonly annotations: number; readonly score: number }[];
}

export function reportOn<Example, Answer>(
  trial: Trial<Example, Answer>,
  cases: readonly Case<Example>[],
): ModelReport | null {
  if (cases.length < MIN_EXAMPLES) return null;
  const points = CURVE_SHARES.map((share) => ({ share, trained: 0, answered: [] as Answered<Example, Answer>[] }));
  const baseline: Answered<Example, Answer>[] = [];
  let folds = 0;
  for (const fold of foldsInTime(cases)) {
    const [training, test] = [examplesOf(fold.training), examplesOf(fold.test)];
    baseline.push(...ask(trial.learnBaseline(training), test));
    for (const point of points) {
      const some = training.slice(0, Math.ceil(point.share * training.length));
      point.trained += some.length;
      point.answered.push(...ask(trial.learn(some), test));
    }
    folds++;
  }
  const { answered } = points[points.length - 1];
  const curve = new Map(points.map((point) => [Math.round(point.trained / folds), trial.score(point.answered)]));
  return {
    metric: trial.metric,
    tested: answered.length,
    folds,
    score: trial.score(answered),
    baseline: { method: trial.baselineName, score: trial.score(baseline) },
    confusion: trial.confusion(answered).map((row) => ({ ...row, takenFor: row.takenFor.slice(0, MAX_CONFUSIONS) })),
    learningCurve: [...curve].map(([annotations, score]) => ({ annotations, score })),
  };
}
