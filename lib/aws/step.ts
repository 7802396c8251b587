import type { RunRef } from '../service/training/run-records.ts';
import type { Store } from '../storage/store.ts';
import { stackStore } from './environment.ts';
import { type Handler, logger, observed } from './telemetry.ts';

/** The handler of one step of a state machine. It sees what the step before has just written. */
export function stepHandler<Input extends RunRef, Output>(
  step: (store: Store, input: Input) => Promise<Output>,
): Handler<Input, Output> {
  const store = stackStore(0);
  return observed(async (input) => {
    logger.info('step', { run: input.id, lang: input.lang });
    return step(store, input);
  });
}
