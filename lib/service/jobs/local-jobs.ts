import type { Store } from '../../storage/store.ts';
import type { Workflows } from '../training/workflows.ts';
import type { FolderFiles } from './folder-files.ts';
import { isFinished, jobRecords } from './job-records.ts';
import type { CallJobStep } from './run-in-order.ts';

export function logJobFailure({ name, code }: NodeJS.ErrnoException): void {
  console.error(JSON.stringify({ level: 'ERROR', workflow: 'job', error: name, code }));
}

/** Runs one job at a time on worker threads, first those that an earlier process left unfinished. */
export function localJobs(store: Store, files: FolderFiles): Workflows['startJob'] {
  const active = new Set<string>();
  let queue: Promise<unknown> = Promise.resolve();

  const run = async (id: string): Promise<void> => {
    const [{ runJobInOrder }, { runOnWorker, THREADS }] = await Promise.all([
      import('./run-in-order.ts'),
      import('../training/step-pool.ts'),
    ]);
    const call: CallJobStep = (name, input) =>
      runOnWorker<never>(store, { name, input, folder: files.folder }).catch((error: Error) => {
        logJobFailure(error);
        throw error;
      });
    await runJobInOrder({ store, files }, { id }, call, THREADS);
  };
  const startJob: Workflows['startJob'] = async ({ id }) => {
    if (active.has(id)) return;
    active.add(id);
    queue = queue
      .then(() => run(id))
      .catch(logJobFailure)
      .finally(() => active.delete(id));
  };
  const resume = async (): Promise<void> => {
    const unfinished = (await jobRecords(store).all()).filter((job) => job.file && !isFinished(job));
    for (const job of unfinished.reverse()) await startJob(job);
  };
  resume().catch(logJobFailure);
  return startJob;
}
