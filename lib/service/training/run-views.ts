import { NotFoundError } from '../../document/errors.ts';
import { keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import { versionId } from '../models/live-model.ts';
import {
  isFinished,
  type ModelOutcome,
  OUTCOMES,
  type RunItem,
  type RunRecord,
  runItems,
  runRecords,
} from './run-records.ts';

export const MAX_MODELS_SHOWN: number = 2000;
/** A workflow that is stopped from outside cannot say so. */
const ABANDONED_MS = 24 * 3_600_000;

export interface RunSummary extends Omit<RunRecord, 'plan'> {
  /** How many models are stale. Null until that is known. */
  readonly planned: number | null;
}

export interface RunModel extends Pick<RunItem, 'kind' | 'outcome' | 'reason'> {
  readonly model: string;
  readonly version?: string;
}

export interface RunDetails extends RunSummary {
  readonly progress: { readonly done: number; readonly total: number };
  readonly outcomes: Partial<Record<ModelOutcome, number>>;
  /** Failed and rejected ones first. */
  readonly models: RunModel[];
}

function summaryOf({ plan, ...run }: RunRecord): RunSummary {
  const summary = { ...run, planned: plan?.models ?? null };
  if (isFinished(run) || Date.now() - Date.parse(run.createdAt) < ABANDONED_MS) return summary;
  return { ...summary, status: 'failed', error: 'The run was abandoned. Start another.' };
}

/** The latest first. With a language, a page may be short or empty and still have a `next`. */
export async function listRuns(
  store: Store,
  { lang, limit, after }: { readonly lang?: string; readonly limit: number; readonly after?: string },
): Promise<{ items: RunSummary[]; next?: string }> {
  const { items, next } = await runRecords(store).page({ limit, after });
  const runs = items.map(({ value }) => value);
  return { items: runs.filter((run) => !lang || run.lang === lang).map(summaryOf), next };
}

export async function getRun(store: Store, id: string): Promise<RunDetails> {
  const run = (await runRecords(store).get(keyPart(id)))?.value;
  if (!run) throw new NotFoundError('No training run has this id. List the runs to find it.');
  const items = run.plan ? await runItems(store, run.plan).all() : [];
  const groups = OUTCOMES.map((outcome) => items.filter((item) => item.outcome === outcome));
  return {
    ...summaryOf(run),
    progress: { done: items.filter(({ outcome }) => outcome !== 'pending').length, total: run.plan?.models ?? 0 },
    outcomes: Object.fromEntries(
      groups.filter(({ length }) => length > 0).map((group) => [group[0].outcome, group.length]),
    ),
    models: groups
      .flat()
      .slice(0, MAX_MODELS_SHOWN)
      .map(({ kind, name, outcome, reason, candidate }) => ({
        kind,
        model: name,
        outcome,
        reason,
        version: candidate && versionId(candidate),
      })),
  };
}
