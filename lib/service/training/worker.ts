import type { MessagePort } from 'node:worker_threads';
import { callHere, type StepName } from './run-in-order.ts';
import type { RunPart } from './steps.ts';
import { storeAt } from './store-port.ts';

interface Task {
  readonly name: StepName;
  readonly input: RunPart;
  readonly port: MessagePort;
}

export default function runStep({ name, input, port }: Task): Promise<object> {
  return callHere(storeAt(port))(name, input);
}
