import { anyLanguage } from '../../languages/index.ts';
import { keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import { changeRun, newRunId, openRuns, queuedRun, type RunRecord, runRecords, type Trigger } from './run-records.ts';
import type { Workflows } from './workflows.ts';

const BURST_SECONDS = 10;
/** A run that is still queued after this long may never start. */
const JOINABLE_MS = 5 * 60_000;

export type StartedRun = Pick<RunRecord, 'id' | 'status'>;

/** Starts a run at once. A second call with the same id starts no other. */
export async function requestRun(
  store: Store,
  workflows: Pick<Workflows, 'startTraining'>,
  language: string,
  trigger: Trigger,
  id: string = newRunId(),
): Promise<StartedRun> {
  const ref = { id, lang: anyLanguage(language).code };
  const { status } = await changeRun(store, ref, (run) => ({
    trigger: run.status === 'queued' ? trigger : run.trigger,
  }));
  if (status === 'queued') await workflows.startTraining({ ...ref, waitSeconds: 0 });
  return { id, status };
}

/**
 * Call it after the annotations are stored. A run leaves the queue before it reads any, so one that is seen queued
 * here will train on them.
 */
export async function annotationsLanded(
  store: Store,
  workflows: Pick<Workflows, 'startTraining'>,
  language: string,
): Promise<StartedRun> {
  const lang = anyLanguage(language).code;
  const [open, runs, key] = [openRuns(store), runRecords(store), keyPart(lang)];
  for (;;) {
    const last = await open.get(key);
    const run = last && (await runs.get(last.value.id))?.value;
    const isOver = run && (run.status !== 'queued' || Date.now() - Date.parse(run.createdAt) > JOINABLE_MS);
    if (!last || isOver) {
      await open.put(key, { id: newRunId(), started: false }, last?.version);
      continue;
    }
    const { id, started } = last.value;
    if (!run) await runs.put(id, queuedRun({ id, lang }, 'annotations'), undefined);
    if (!started) {
      await workflows.startTraining({ id, lang, waitSeconds: BURST_SECONDS });
      await open.put(key, { id, started: true }, last.version);
    }
    return { id, status: 'queued' };
  }
}
