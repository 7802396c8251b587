import pMap from 'p-map';
import type { Store } from '../../storage/store.ts';
import type { RunRef } from './run-records.ts';
import { type EndedRun, failRun, planRun, publishRun, trainItem } from './steps.ts';

const HEAVY_STEPS = { planRun, trainItem, publishRun };
type HeavySteps = typeof HEAVY_STEPS;
export type StepName = keyof HeavySteps;

export type CallStep = <Name extends StepName>(
  name: Name,
  input: Parameters<HeavySteps[Name]>[1],
) => Promise<Awaited<ReturnType<HeavySteps[Name]>>>;

export const callHere =
  (store: Store): CallStep =>
  (name, input) =>
    HEAVY_STEPS[name](store, input as never) as never;

/** What the state machine does: each step is tried twice, and a part that fails is left for publish to find. */
export async function runInOrder(
  store: Store,
  ref: RunRef,
  call: CallStep = callHere(store),
  concurrency: number = 1,
): Promise<EndedRun> {
  const twice: CallStep = (name, input) => call(name, input).catch(() => call(name, input));
  try {
    const { items } = await twice('planRun', ref);
    await pMap(items, (item) => twice('trainItem', item).catch(() => undefined), { concurrency });
    return await twice('publishRun', ref);
  } catch {
    return failRun(store, ref);
  }
}
