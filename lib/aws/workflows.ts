import type { SFNClient } from '@aws-sdk/client-sfn';
import type { Workflows } from '../service/training/workflows.ts';
import { clientSettings } from '../storage/aws-settings.ts';
import { StorageError } from '../storage/errors.ts';
import { setting } from './environment.ts';

let client: SFNClient | undefined;

/** An execution is named by its id, so starting it twice runs it once. */
async function start(stateMachineArn: string, input: { readonly id: string }): Promise<void> {
  // Tagging starts no workflow, and need not load the client.
  const { SFNClient, StartExecutionCommand } = await import('@aws-sdk/client-sfn');
  client ??= new SFNClient(clientSettings());
  try {
    await client.send(new StartExecutionCommand({ stateMachineArn, name: input.id, input: JSON.stringify(input) }));
  } catch (cause) {
    if ((cause as Error).name === 'ExecutionAlreadyExists') return;
    throw new StorageError(`Step Functions did not start the work (${(cause as Error).name}). Try again.`, { cause });
  }
}

export function stackWorkflows(): Workflows {
  return {
    startTraining: async (input) => start(setting('LEXEMA_TRAINING_MACHINE'), input),
    startJob: async (input) => start(setting('LEXEMA_JOB_MACHINE'), input),
  };
}
