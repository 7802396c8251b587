import type { MessagePort } from 'node:worker_threads';
import { folderFiles } from '../jobs/folder-files.ts';
import { callJobStep, type JobStepName } from '../jobs/run-in-order.ts';
import { callHere, type StepName } from './run-in-order.ts';
import { storeAt } from './store-port.ts';

/** A step of a training run, or of a bulk job whose files are in the folder. */
export type Step =
  | { readonly name: StepName; readonly input: object }
  | { readonly name: JobStepName; readonly input: object; readonly folder: string };

export default function runStep(step: Step & { readonly port: MessagePort }): Promise<object> {
  const store = storeAt(step.port);
  if (!('folder' in step)) return callHere(store)(step.name, step.input as never);
  return callJobStep({ store, files: folderFiles(step.folder), planMs: Number.POSITIVE_INFINITY })(
    step.name,
    step.input as never,
  );
}
