import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { awsEnvironment, tool } from './environment.ts';

export async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** Its state machines send their calls, those to Lambda included, to `callbackPort`. */
export async function startMoto(callbackPort?: number) {
  const probe = createServer();
  const port = await listen(probe);
  await once(probe.close(), 'close');
  const url = `http://127.0.0.1:${port}`;
  const callback = callbackPort ?? port;
  const server = spawn(tool('moto_server'), ['-H', '127.0.0.1', '-p', String(port)], {
    env: { ...awsEnvironment(`http://127.0.0.1:${callback}`), MOTO_PORT: String(callback) },
    stdio: 'ignore',
  });
  await once(server, 'spawn');
  const stop = () => void server.kill('SIGKILL');
  const body = JSON.stringify({ lambda: { use_docker: false }, stepfunctions: { execute_state_machine: true } });
  const configure = () =>
    fetch(`${url}/moto-api/config`, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  for (const deadline = Date.now() + 90_000; Date.now() < deadline && server.exitCode === null; await sleep(200)) {
    if ((await configure().catch(() => undefined))?.ok) return { url, stop };
  }
  stop();
  throw new Error(`moto did not start. Try ${tool('moto_server')} by hand.`);
}
