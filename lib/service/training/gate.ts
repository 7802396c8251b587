import { type Answered, ask, type Case, examplesOf, foldsInTime, type Trial } from './trial.ts';
import type { Verdict } from './verdicts.ts';

/** Clearly worse is lower by this many points, and by this many standard errors of a sign test. */
const CLEAR_DROP = { points: 5, errors: 2 };
/** A correction near a probe may tip it over, and must still go live. */
const PROBES_SPARED = 1;
const REMEDY = 'Correct or delete the new annotations, or make this version live with a rollback to it.';

export interface Contest {
  /** Undefined where the bundled model, or none, is live. */
  readonly live: Uint8Array | undefined;
  readonly candidate: Uint8Array;
}

function byCrossValidation<Example, Answer>(trial: Trial<Example, Answer>, cases: readonly Case<Example>[]): Verdict {
  const before: Answered<Example, Answer>[] = [];
  const after: Answered<Example, Answer>[] = [];
  for (const fold of foldsInTime(cases)) {
    const test = examplesOf(fold.test.filter(({ isOld }) => isOld));
    before.push(...ask(trial.learn(examplesOf(fold.training.filter(({ isOld }) => isOld))), test));
    after.push(...ask(trial.learn(examplesOf(fold.training)), test));
  }
  const changes = before.map((old, at) => Number(trial.isRight(old)) - Number(trial.isRight(after[at])));
  const netLoss = changes.reduce((sum, change) => sum + change, 0);
  const noise = CLEAR_DROP.errors * Math.sqrt(changes.filter((change) => change !== 0).length);
  const [was, is] = [trial.score(before), trial.score(after)];
  const scores =
    `Cross-validated on ${before.length} earlier annotations, ${trial.metric} is ${is.toFixed(1)} with the new ones ` +
    `and ${was.toFixed(1)} without`;
  if (was - is < CLEAR_DROP.points || netLoss <= noise) return { promote: true, reason: `${scores}.` };
  return { promote: false, reason: `${scores}: clearly worse. ${REMEDY}` };
}

async function byProbes<Example, Answer>(trial: Trial<Example, Answer>, contest: Contest): Promise<Verdict> {
  const tooFew = 'Too few earlier annotations to cross-validate';
  const probes = await trial.probes(contest.candidate);
  const [live, candidate] = [trial.open(contest.live), trial.open(contest.candidate)];
  if (!live || !candidate || probes.length === 0) return { promote: true, reason: `${tooFew}, and no probe applies.` };
  const [was, is] = [live, candidate].map((predict) => ask(predict, probes).filter(trial.isRight).length);
  const scores = `${tooFew}. Of ${probes.length} probes it gets ${is} right, and the live model ${was}`;
  if (was - is <= PROBES_SPARED) return { promote: true, reason: `${scores}.` };
  return { promote: false, reason: `${scores}: the probes regress. ${REMEDY}` };
}

export async function judge<Example, Answer>(
  trial: Trial<Example, Answer>,
  cases: readonly Case<Example>[],
  contest: Contest,
): Promise<Verdict> {
  const old = examplesOf(cases.filter(({ isOld }) => isOld));
  return trial.areEnough(old) ? byCrossValidation(trial, cases) : byProbes(trial, contest);
}
