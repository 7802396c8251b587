import { downloadResult, followJob, type Job, type JobWaitOptions, uploadCorpus } from './jobs.ts';
import { callOf, type Input, type Methods, OPERATIONS, type Operation } from './operations.ts';
import { followRun, type TrainingRun, type WaitOptions } from './runs.ts';
import { type ClientOptions, perform } from './transport.ts';

export type { Problem } from '../http/problem.ts';
export { ProblemError } from './errors.ts';
export { type Job, JobFailedError, type JobWaitOptions } from './jobs.ts';
export type { Answer, Input, Operation } from './operations.ts';
export { RunFailedError, type TrainingRun, type WaitOptions } from './runs.ts';
export type { ClientOptions } from './transport.ts';

export interface Client extends Methods {
  /** Resolves when the run has succeeded, and throws a `RunFailedError` if it fails. */
  waitForRun(id: string, options?: WaitOptions): Promise<TrainingRun>;
  /** Creates a job and sends its file, which starts it. */
  uploadCorpus(file: Blob, request: Input<'createJob'>): Promise<{ id: string }>;
  /** Resolves when the job has succeeded, and throws a `JobFailedError` if it fails. */
  waitForJob(id: string, options?: JobWaitOptions): Promise<Job>;
  /** The result, whose body can be streamed. */
  downloadResult(id: string): Promise<Response>;
  /** The same client, with calls that this signal can also end. */
  withSignal(signal: AbortSignal): Client;
}

export function createClient(options: ClientOptions): Client {
  if (!options.url) throw new TypeError('The client has no url, perhaps an unset variable. Give that of the service.');
  const joined = (signal?: AbortSignal): AbortSignal | undefined =>
    signal && options.signal ? AbortSignal.any([signal, options.signal]) : (signal ?? options.signal);
  const methods = (Object.keys(OPERATIONS) as Operation[]).map((name) => [
    name,
    async (...args: unknown[]) => perform(options, callOf(name, args)),
  ]);
  const calls = Object.fromEntries(methods) as Methods;
  return {
    ...calls,
    uploadCorpus: (file, request) => uploadCorpus(calls, options, file, request),
    downloadResult: (id) => downloadResult(calls, options, id),
    waitForJob(id: string, wait: JobWaitOptions = {}): Promise<Job> {
      const signal = joined(wait.signal);
      return followJob(createClient({ ...options, signal }), id, { ...wait, signal });
    },
    withSignal: (signal) => createClient({ ...options, signal: joined(signal) }),
    waitForRun(id: string, wait: WaitOptions = {}): Promise<TrainingRun> {
      const signal = joined(wait.signal);
      return followRun(createClient({ ...options, signal }), id, { ...wait, signal });
    },
  };
}
