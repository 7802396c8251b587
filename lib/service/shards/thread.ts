import { isDeepStrictEqual } from 'node:util';
import { Piscina } from 'piscina';
import { InputError } from '../../document/errors.ts';
import type { Pipeline } from '../pipeline.ts';
import type { Shard } from './shard.ts';
import type { Answer, TaggedShard, WorkerSetup } from './worker.ts';

const WORKER = import.meta.url.endsWith('.ts') ? './worker-from-sources.mjs' : './worker.js';

/** A pool of one, so that we know when this very thread has loaded its models, and which they are. */
export class TaggingThread {
  isReady: boolean = false;
  private readonly pool: Piscina;
  private isClosed: boolean = false;

  constructor() {
    const filename = new URL(WORKER, import.meta.url).href;
    this.pool = new Piscina({
      filename,
      name: 'tag',
      minThreads: 1,
      maxThreads: 1,
      concurrentTasksPerWorker: 2,
      atomics: 'disabled',
      recordTiming: false,
      execArgv: [],
    });
    // The load fails for the same cause, and reports it.
    this.pool.on('error', () => {});
  }

  /** The thread is never ready if its models are not these, as when a training run has just replaced one. */
  async start(setup: WorkerSetup, pipeline: Promise<Pipeline>, warn: (message: string) => void): Promise<void> {
    const [own, main] = await Promise.allSettled([this.pool.run(setup, { name: 'load' }), pipeline]);
    if (main.status === 'rejected' || this.isClosed) return;
    if (own.status === 'rejected') warn(`one core is left unused: ${own.reason.message}`);
    else if (isDeepStrictEqual(own.value, main.value.models)) this.isReady = true;
    else warn('one core is left unused: the models changed as the command started.');
  }

  async run(shard: Shard): Promise<TaggedShard> {
    const answer: Answer = await this.pool.run(shard);
    if ('fault' in answer) throw new InputError(answer.fault);
    return answer;
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.pool.destroy();
  }
}
