import { setTimeout } from 'node:timers/promises';

/** A longer silence means that someone types, or waits for an answer before sending more. */
const PAUSE_MS = 100;

export interface Probed {
  /** All of the input, with what the probe took. */
  readonly bytes: AsyncGenerator<Uint8Array>;
  readonly isBulk: boolean;
}

/** Whether a pipe, once it has begun, brings so many bytes without a pause. */
export async function probePipe(source: AsyncGenerator<Uint8Array>, enough: number): Promise<Probed> {
  const taken: Uint8Array[] = [];
  let size = 0;
  let next = source.next();
  let step: IteratorResult<Uint8Array> | undefined = await next;
  while (step && !step.done && size < enough) {
    taken.push(step.value);
    size += step.value.length;
    next = source.next();
    step = await Promise.race([next, setTimeout(PAUSE_MS, undefined, { ref: false })]);
  }
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield* taken.splice(0);
    const { done, value } = await next;
    if (done) return;
    yield value;
    yield* source;
  }
  return { bytes: bytes(), isBulk: size >= enough };
}

/** The chunks, with the mark wherever they pause. */
export async function* markPauses<Mark>(chunks: AsyncIterable<string>, mark: Mark): AsyncGenerator<string | Mark> {
  const iterator = chunks[Symbol.asyncIterator]();
  for (;;) {
    const next = iterator.next();
    if (!(await Promise.race([next, setTimeout(PAUSE_MS, undefined, { ref: false })]))) yield mark;
    const { done, value } = await next;
    if (done) return;
    yield value;
  }
}
