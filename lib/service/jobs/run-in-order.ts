import pMap from 'p-map';
import type { JobContext } from './files.ts';
import { assembleJob, type EndedJob, failJob, type JobPart, type JobRef, planJob, tagJobShard } from './steps.ts';

const JOB_STEPS = { planJob, tagJobShard, assembleJob };
type JobSteps = typeof JOB_STEPS;
export type JobStepName = keyof JobSteps;

export type CallJobStep = <Name extends JobStepName>(
  name: Name,
  input: Parameters<JobSteps[Name]>[1],
) => Promise<Awaited<ReturnType<JobSteps[Name]>>>;

export const callJobStep =
  (context: JobContext): CallJobStep =>
  (name, input) =>
    JOB_STEPS[name](context, input as never) as never;

/** What the state machine does: a step that throws is tried again, alone, and a second failure ends the job. */
export async function runJobInOrder(
  context: JobContext,
  ref: JobRef,
  call: CallJobStep = callJobStep(context),
  concurrency: number = 1,
): Promise<EndedJob> {
  const twice: CallJobStep = (name, input) => call(name, input).catch(() => call(name, input));
  try {
    let plan = await twice('planJob', ref);
    while (plan.more) plan = await twice('planJob', ref);
    // Those under way are awaited, so that none writes after the scratch files are removed.
    let failed = false;
    const tagPart = async (item: JobPart): Promise<void> => {
      if (!failed) await twice('tagJobShard', item).catch(() => (failed = true));
    };
    await pMap(plan.items, tagPart, { concurrency });
    return await twice('assembleJob', ref);
  } catch {
    return failJob(context, ref);
  }
}
