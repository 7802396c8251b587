import { createServer, request as httpRequest } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { clientOptions } from './environment.ts';
import { Lambdas } from './lambdas.ts';
import { Machines } from './machines.ts';
import { listen, startMoto } from './moto.ts';
import { type Call, callerOf, needsOf } from './permissions.ts';
import { createResources, sqs, withVersions } from './resources.ts';
import { arnOf, idsOf, nameOf } from './template.ts';

function forward(url: string, request, body: Buffer) {
  const { 'transfer-encoding': _chunked, expect: _continue, ...headers } = request.headers;
  return new Promise((resolve, reject) => {
    const options = {
      method: request.method,
      path: request.url,
      headers: { ...headers, 'content-length': body.length },
    };
    httpRequest(url, options, resolve).on('error', reject).end(body);
  });
}

/**
 * The packaged template's buckets, tables, queues, functions and state machines, on moto.
 * A proxy in front of moto answers Lambda's Invoke, and records what each function asks of AWS.
 */
export async function startStack() {
  const proxy = createServer();
  const port = await listen(proxy);
  const moto = await startMoto(port);
  const lambdas = new Lambdas(`http://127.0.0.1:${port}`);
  const machines = new Machines(moto.url);
  const calls = new Map<string, Call[]>(idsOf('Lambda::Function').map((id) => [id, []]));
  const invokedByMachines: Call[] = [];
  /** S3 denies the requests that `denies` picks. */
  const gate = { denies: (_request) => false };

  async function answer(request, response) {
    const body = await buffer(request);
    const name = /^\/2015-03-31\/functions\/(.+)\/invocations/.exec(decodeURIComponent(request.url))?.[1];
    if (name) {
      const id = idsOf('Lambda::Function').find((id) => arnOf(id) === name);
      invokedByMachines.push({ action: 'lambda:InvokeFunction', resource: name });
      const { result, error } = await lambdas.invoke(id, JSON.parse(body));
      response.writeHead(200, error ? { 'x-amz-function-error': 'Unhandled' } : {});
      return response.end(JSON.stringify(error ?? result));
    }
    const { caller, operation } = callerOf(request);
    calls.get(caller)?.push(...needsOf(request, body));
    if (operation === 'StartExecution') return response.end(JSON.stringify(await machines.start(JSON.parse(body))));
    if (gate.denies(request)) return response.writeHead(403).end('<Error><Code>AccessDenied</Code></Error>');
    const reply = await forward(moto.url, request, body);
    reply.pipe(response.writeHead(reply.statusCode, reply.headers));
  }
  proxy.on('request', (request, response) =>
    answer(request, response).catch((error) => response.writeHead(500).end(String(error))),
  );

  async function invoke(id: string, event: object) {
    const { result, error } = await lambdas.invoke(id, event);
    if (error) throw new Error(`${id}: ${error.errorType}: ${error.errorMessage}`);
    return result;
  }

  /** Does the work of an event source mapping, until the queue is empty. Returns the events. */
  async function deliver(queue: string, id: string) {
    const { QueueUrl } = await sqs(moto.url, 'GetQueueUrl', { QueueName: nameOf(queue) });
    const events = [];
    for (;;) {
      const [message] = (await sqs(moto.url, 'ReceiveMessage', { QueueUrl })).Messages ?? [];
      if (!message) return events;
      events.push({ Records: [{ messageId: message.MessageId, body: await withVersions(moto.url, message.Body) }] });
      const { batchItemFailures } = await invoke(id, events.at(-1));
      if (batchItemFailures.length) throw new Error(`${id} failed: ${lambdas.logs.slice(-2000)}`);
      await sqs(moto.url, 'DeleteMessage', { QueueUrl, ReceiptHandle: message.ReceiptHandle });
    }
  }

  function stop() {
    lambdas.stop();
    moto.stop();
    proxy.close().closeAllConnections();
  }

  await createResources(moto.url).catch((error) => {
    stop();
    throw error;
  });
  return { options: clientOptions(moto.url), lambdas, machines, gate, calls, invokedByMachines, invoke, deliver, stop };
}
