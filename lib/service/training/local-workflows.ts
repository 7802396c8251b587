import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '../../storage/store.ts';
import type { FolderFiles } from '../jobs/folder-files.ts';
import { localJobs } from '../jobs/local-jobs.ts';
import { isFinished, runRecords } from './run-records.ts';
import type { TrainingStart, Workflows } from './workflows.ts';

function logFailure(error: Error): void {
  console.error(JSON.stringify({ level: 'ERROR', workflow: 'training', error: error.name }));
}

/**
 * Runs the steps on worker threads, one run at a time. It first takes up the runs that an earlier process left
 * unfinished; should that process still be at them, the steps are safe to run twice.
 */
export function localWorkflows(store: Store, files?: FolderFiles): Workflows {
  const active = new Set<string>();
  let queue: Promise<unknown> = Promise.resolve();

  const run = async ({ id, lang }: TrainingStart): Promise<void> => {
    const [{ runInOrder }, { callOnWorkers, THREADS }] = await Promise.all([
      import('./run-in-order.ts'),
      import('./step-pool.ts'),
    ]);
    await runInOrder(store, { id, lang }, callOnWorkers(store), THREADS);
  };
  const startTraining = async (start: TrainingStart): Promise<void> => {
    if (active.has(start.id)) return;
    active.add(start.id);
    void sleep(start.waitSeconds * 1000, undefined, { ref: false }).then(() => {
      queue = queue
        .then(() => run(start))
        .catch(logFailure)
        .finally(() => active.delete(start.id));
    });
  };
  const resume = async (): Promise<void> => {
    const unfinished = (await runRecords(store).all()).filter((record) => !isFinished(record));
    for (const { id, lang } of unfinished.reverse()) await startTraining({ id, lang, waitSeconds: 0 });
  };
  resume().catch(logFailure);
  const refuseJob = (): Promise<never> => Promise.reject(new Error('Jobs need a folder for their files.'));
  return { startTraining, startJob: files ? localJobs(store, files) : refuseJob };
}
