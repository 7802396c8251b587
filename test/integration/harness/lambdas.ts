import { type ChildProcess, fork } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { awsEnvironment, tool } from './environment.ts';
import { nameOf, propertiesOf, ZIP } from './template.ts';

/** Runs the packaged zip on Node 24, outside the checkout. As on Lambda, a process takes one event at a time. */
export class Lambdas {
  /** All that the functions have printed. */
  logs = '';
  /** Makes the invocations that it picks fail before they reach the handler. */
  crashes: (id: string, event) => boolean | Promise<boolean> = () => false;
  /** Variables beyond the template's, for the processes that start from now on. */
  settings: Record<string, string> = {};
  private readonly folder = mkdtempSync(join(tmpdir(), 'lexema-zip-'));
  private readonly idle = new Map<string, ChildProcess[]>();
  private readonly all: ChildProcess[] = [];
  private readonly endpoint: string;

  constructor(endpoint: string) {
    this.endpoint = endpoint;
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync(ZIP)))) {
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      writeFileSync(join(this.folder, path), bytes);
    }
  }

  async invoke(id: string, event: object) {
    if (await this.crashes(id, event))
      return { error: { errorType: 'Runtime.ExitError', errorMessage: 'Runtime exited' } };
    const child = this.idle.get(id)?.pop() ?? this.start(id);
    return new Promise((resolve) => {
      const exited = () => resolve({ error: { errorType: 'Runtime.ExitError', errorMessage: this.logs.slice(-2000) } });
      child.once('exit', exited).once('message', (answer) => {
        this.idle.set(id, [...(this.idle.get(id) ?? []), child.off('exit', exited)]);
        resolve(answer);
      });
      child.send(event);
    });
  }

  /** The next invocations are cold. */
  recycle() {
    for (const child of [...this.idle.values()].flat()) child.kill();
    this.idle.clear();
  }

  stop() {
    for (const child of this.all) child.kill();
    rmSync(this.folder, { recursive: true });
  }

  private start(id: string) {
    const { Handler, Environment } = propertiesOf(id);
    const child = fork(new URL('runtime.mjs', import.meta.url), [Handler], {
      execPath: tool('node'),
      execArgv: [],
      cwd: this.folder,
      env: {
        ...Environment.Variables,
        ...this.settings,
        ...awsEnvironment(this.endpoint, id),
        AWS_LAMBDA_FUNCTION_NAME: nameOf(id),
      },
      silent: true,
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        this.logs += text;
      });
    }
    this.all.push(child);
    return child;
  }
}
