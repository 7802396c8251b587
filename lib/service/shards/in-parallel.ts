import { setImmediate } from 'node:timers/promises';

/** Another thread, which takes tasks once it has started. */
export interface Helper<Task, Result> {
  readonly isReady: boolean;
  run(task: Task): Promise<Result>;
}

export interface Crew<Task, Result> {
  readonly helpers: readonly Helper<Task, Result>[];
  /** Does a task on this thread. */
  runHere(task: Task): Promise<Result>;
}

interface Slot<Result> {
  readonly result: Promise<Result>;
  readonly settled: Promise<void>;
  isSettled: boolean;
}

/** A helper has a task in hand, so that it does not wait while this thread is busy with one of its own. */
const DEPTH = 2;
/** More helpers than this keep this thread busy with planning and writing. */
const FEW_HELPERS = 3;

/** Results in the order of their tasks, of which only a few are held at once. Failures keep that order too. */
export async function* inParallel<Task, Result>(
  tasks: AsyncIterable<Task>,
  { helpers, runHere }: Crew<Task, Result>,
): AsyncGenerator<Result> {
  const queue: Slot<Result>[] = [];
  const running = helpers.map(() => new Set<Promise<unknown>>());
  const enqueue = (result: Promise<Result>, busy?: Set<Promise<unknown>>): Promise<void> => {
    const settle = (): void => {
      slot.isSettled = true;
      busy?.delete(settled);
    };
    const settled: Promise<void> = result.then(settle, settle);
    const slot = { result, settled, isSettled: false };
    busy?.add(settled);
    queue.push(slot);
    return settled;
  };
  const start = async (task: Task): Promise<void> => {
    // Lets the helpers' messages in.
    await setImmediate();
    const ready = helpers.flatMap((helper, at) => (helper.isReady ? [{ helper, busy: running[at] }] : []));
    const isFull = ready.every(({ busy }) => busy.size >= DEPTH);
    if (isFull && ready.length <= FEW_HELPERS) return enqueue(runHere(task));
    if (isFull) await Promise.race(ready.flatMap(({ busy }) => [...busy]));
    const { helper, busy } = ready.reduce((best, other) => (other.busy.size < best.busy.size ? other : best));
    void enqueue(helper.run(task), busy);
  };
  async function* startAll(): AsyncGenerator<void> {
    try {
      for await (const task of tasks) yield await start(task);
    } catch (error) {
      void enqueue(Promise.reject(error));
    }
  }

  const limit = 2 * DEPTH * (helpers.length + 1);
  const shift = (): Promise<Result> => (queue.shift() as Slot<Result>).result;
  const starts = startAll();
  try {
    for (let isDone = false; !isDone; ) {
      const next = starts.next();
      // The next task may be long in coming, as from a pipe, and must not hold back results.
      while (queue.length > 0 && !(await Promise.race([next, queue[0].settled]))) yield await shift();
      isDone = (await next).done === true;
      while (queue.length >= limit || queue[0]?.isSettled) yield await shift();
    }
  } finally {
    void starts.return(undefined);
  }
  for (const { result } of queue) yield await result;
}
