import type { Answer, Methods } from './operations.ts';
import { pause } from './transport.ts';

const FIRST_POLL_MILLISECONDS = 200;
const SLOWEST_POLL_MILLISECONDS = 3000;

export type TrainingRun = Answer<'getTrainingRun'>;

export interface WaitOptions {
  /** Ends the wait, not the run. `AbortSignal.timeout` sets a deadline. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (run: TrainingRun) => void;
}

export class RunFailedError extends Error {
  override readonly name: string = 'RunFailedError';
  readonly run: TrainingRun;

  constructor(run: TrainingRun) {
    super(`Training run ${run.id} failed. ${run.error ?? 'Its models say why.'}`);
    this.run = run;
  }
}

export async function followRun(client: Methods, id: string, options: WaitOptions): Promise<TrainingRun> {
  for (let delay = FIRST_POLL_MILLISECONDS; ; delay = Math.min(delay * 1.5, SLOWEST_POLL_MILLISECONDS)) {
    const run = await client.getTrainingRun(id);
    options.onProgress?.(run);
    if (run.status === 'succeeded') return run;
    if (run.status === 'failed') throw new RunFailedError(run);
    await pause(delay, options.signal);
  }
}
