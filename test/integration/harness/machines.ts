import {
  CreateStateMachineCommand,
  DescribeExecutionCommand,
  SFNClient,
  StartExecutionCommand,
} from '@aws-sdk/client-sfn';
import { vi } from 'vitest';
import { clientOptions } from './environment.ts';
import { arnOf, idsOf, propertiesOf } from './template.ts';

interface Execution {
  readonly client: SFNClient;
  readonly executionArn: string;
}

/** moto can start only one execution in an account, so each gets its own, with a copy of the packaged definition. */
export class Machines {
  /** Changes the input of the executions that follow, as to shorten a wait. */
  adjustInput = (input) => input;
  private readonly started = new Map<string, Promise<Execution>>();
  private readonly url: string;

  constructor(url: string) {
    this.url = url;
  }

  get executions(): string[] {
    return [...this.started.keys()];
  }

  /** Answers StartExecution. A name that is known starts nothing. */
  async start({ stateMachineArn, name, input }) {
    if (!this.started.has(name)) this.started.set(name, this.run(stateMachineArn, name, JSON.parse(input)));
    return { executionArn: (await this.started.get(name)).executionArn, startDate: Date.now() / 1000 };
  }

  /** Waits for the execution to end, and gives its status. */
  async ended(name: string): Promise<string> {
    const { client, executionArn } = await this.started.get(name);
    const finalStatus = async () => {
      const { status } = await client.send(new DescribeExecutionCommand({ executionArn }));
      return status !== 'RUNNING' && status;
    };
    return vi.waitUntil(finalStatus, { timeout: 100_000, interval: 250 });
  }

  private async run(arn: string, name: string, input: object): Promise<Execution> {
    const account = String(1e11 + this.started.size);
    const client = new SFNClient(clientOptions(this.url));
    const inAccount = (next) => (args) => {
      args.request.headers['x-moto-account-id'] = account;
      return next(args);
    };
    client.middlewareStack.add(inAccount, { step: 'build' });
    const id = idsOf('StepFunctions::StateMachine').find((id) => arnOf(id) === arn);
    const { Definition, RoleArn } = propertiesOf(id);
    const machine = { name: id, definition: JSON.stringify(Definition), roleArn: RoleArn };
    const { stateMachineArn } = await client.send(new CreateStateMachineCommand(machine));
    const execution = { stateMachineArn, name, input: JSON.stringify(this.adjustInput(input)) };
    return { client, executionArn: (await client.send(new StartExecutionCommand(execution))).executionArn };
  }
}
