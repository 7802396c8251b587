import { CreateStateMachineCommand, DescribeExecutionCommand, SFNClient } from '@aws-sdk/client-sfn';
import { vi } from 'vitest';
import { clientOptions } from './environment.ts';
import { arnOf, idsOf, propertiesOf } from './template.ts';

/** moto can run a state machine only once, so each execution gets its own copy of the packaged definition. */
export class Machines {
  /** Changes the input of the executions that follow, as to shorten a wait. */
  adjustInput = (input) => input;
  private readonly copies = new Map<string, Promise<string>>();
  private readonly client: SFNClient;

  constructor(url: string) {
    this.client = new SFNClient(clientOptions(url));
  }

  get executions(): string[] {
    return [...this.copies.keys()];
  }

  /** Points a StartExecution request at the copy. */
  async redirect(body: Buffer): Promise<Buffer> {
    const request = JSON.parse(body);
    if (!this.copies.has(request.name)) this.copies.set(request.name, this.copy(request.stateMachineArn));
    const input = JSON.stringify(this.adjustInput(JSON.parse(request.input)));
    return Buffer.from(JSON.stringify({ ...request, input, stateMachineArn: await this.copies.get(request.name) }));
  }

  /** Waits for the execution to end, and gives its status. */
  async ended(name: string): Promise<string> {
    const executionArn = `${(await this.copies.get(name)).replace(':stateMachine:', ':execution:')}:${name}`;
    const finalStatus = async () => {
      const { status } = await this.client.send(new DescribeExecutionCommand({ executionArn }));
      return status !== 'RUNNING' && status;
    };
    return vi.waitUntil(finalStatus, { timeout: 100_000, interval: 250 });
  }

  private async copy(arn: string): Promise<string> {
    const id = idsOf('StepFunctions::StateMachine').find((id) => arnOf(id) === arn);
    const { Definition, RoleArn } = propertiesOf(id);
    const input = { name: `${id}-${this.copies.size}`, definition: JSON.stringify(Definition), roleArn: RoleArn };
    return (await this.client.send(new CreateStateMachineCommand(input))).stateMachineArn;
  }
}
