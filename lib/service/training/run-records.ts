import { Collection } from '../../storage/collection.ts';
import { digestOf, keyPart, latestFirstId } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import type { StoredVersion } from '../models/live-model.ts';
import type { ModelRef } from './model-refs.ts';

const FORMAT = 1;

export const TRIGGERS = ['request', 'annotations', 'schedule'] as const;
export type Trigger = (typeof TRIGGERS)[number];
export const RUN_STATUSES = ['queued', 'running', 'succeeded', 'failed'] as const;
export const OUTCOMES = [
  'failed',
  'rejected',
  'promoted',
  'removed',
  'rebuilt',
  'unchanged',
  'superseded',
  'deferred',
  'trained',
  'pending',
] as const;
export type ModelOutcome = (typeof OUTCOMES)[number];

export interface RunRef {
  readonly id: string;
  readonly lang: string;
}

export interface RunPlan {
  /** Tells its items from those of a duplicate planner that lost. */
  readonly token: string;
  readonly parts: number;
  readonly models: number;
}

export interface RunRecord extends RunRef {
  readonly trigger: Trigger;
  readonly status: (typeof RUN_STATUSES)[number];
  readonly createdAt: string;
  readonly finishedAt?: string;
  readonly plan?: RunPlan;
  readonly error?: string;
}

/** What a run has done about one model. */
export interface RunItem extends ModelRef {
  readonly key: string;
  readonly outcome: ModelOutcome;
  readonly attempts: number;
  readonly reason?: string;
  /** Absent from a trained item if nothing is left to learn from. */
  readonly candidate?: StoredVersion;
  /** The version of the live pointer that the candidate was judged against. */
  readonly pointer?: number;
  readonly learntFrom?: string;
}

export const runRecords = ({ table }: Store): Collection<RunRecord> => new Collection(table, 'training/runs', FORMAT);

export const runItems = ({ table }: Store, { token }: RunPlan): Collection<RunItem> =>
  new Collection(table, `training/items/${token}`, FORMAT);

/** By language, the run that new annotations may join while it is queued. */
export const openRuns = ({ table }: Store): Collection<{ id: string; started: boolean }> =>
  new Collection(table, 'training/open', FORMAT);

export const isFinished = ({ status }: RunRecord): boolean => status === 'succeeded' || status === 'failed';

export const newRunId = (): string => latestFirstId(Date.now());

/** The same for each delivery of one scheduled event. */
export const scheduledRunId = (time: string, lang: string): string => latestFirstId(Date.parse(time), digestOf(lang));

export function queuedRun({ id, lang }: RunRef, trigger: Trigger): RunRecord {
  return { id, lang, trigger, status: 'queued', createdAt: new Date().toISOString() };
}

/** A finished run never changes. One that has no record was started by a schedule. */
export async function changeRun(
  store: Store,
  ref: RunRef,
  change: (run: RunRecord) => Partial<RunRecord>,
): Promise<RunRecord> {
  let latest = queuedRun(ref, 'schedule');
  await runRecords(store).update(keyPart(ref.id), (run = queuedRun(ref, 'schedule')) => {
    latest = isFinished(run) ? run : { ...run, ...change(run) };
    return latest;
  });
  return latest;
}
