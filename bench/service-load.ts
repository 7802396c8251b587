import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { annotationKey, senseRecords } from '../lib/service/senses/sense-records.ts';
import { openStore } from '../lib/storage/embedded.ts';
import { LEXEMA } from './command.ts';
import type { Figure } from './report.ts';
import { numberedLine, numberedLines, textOf } from './service-lines.ts';

const CLIENTS = 50;
const LEAST_TURNS = 10;
const MOST_TURNS = 100;
const FIRST_LINES = 500;
const TIMEOUT_MS = 120_000;
const lang = 'hu';

type Call = (path: string, body?: object) => Promise<{ id?: string; status?: string }>;

async function urlOf(messages: Readable): Promise<string> {
  const lines = createInterface(messages);
  return new Promise((resolve, reject) => {
    lines.on('close', () => reject(new Error('lexema serve did not start.')));
    lines.on('line', (line) => {
      const url = /^Listening on (\S+)/.exec(line)?.[1];
      if (url) resolve(url);
      else console.error(line);
    });
  });
}

function callerOf(url: string): Call {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return async (path, body) => {
    const post = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = await fetch(`${url}/v1/${path}`, { ...post, signal: AbortSignal.any([signal]) });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return (await response.json()) as Awaited<ReturnType<Call>>;
  };
}

async function succeeds(call: Call, id: string | undefined): Promise<boolean> {
  for (;;) {
    const { status } = await call(`training-runs/${id}`);
    if (status === 'succeeded' || status === 'failed') return status === 'succeeded';
    await sleep(100);
  }
}

async function underLoad(call: Call, folder: string): Promise<Figure[]> {
  const sent = numberedLines(lang, FIRST_LINES);
  await call('annotations', { lang, senses: sent });
  const { id } = await call('training-runs', { lang });
  const tally = { training: true, turnsInTraining: 0, errors: 0 };
  const fail = (error: unknown): void => {
    if (tally.errors++ === 0) console.error(error);
  };
  const client = async (): Promise<void> => {
    for (let turn = 0; turn < (tally.training ? MOST_TURNS : LEAST_TURNS); turn++) {
      const line = numberedLine(lang, sent.length);
      sent.push(line);
      await call('annotations', { lang, senses: [line] }).catch(fail);
      await call('tag', { lang, text: textOf(line) }).catch(fail);
      if (tally.training) tally.turnsInTraining++;
    }
  };
  const run = async (): Promise<void> => {
    if (!(await succeeds(call, id))) fail('The training run failed.');
    tally.training = false;
  };
  await Promise.all([run(), ...Array.from({ length: CLIENTS }, client)]);
  const stored = await senseRecords(openStore(folder), lang).annotations.entries();
  const lost = sent.filter((line) => stored.get(annotationKey(line))?.sense !== line.sense).length;
  const figure = (name: string, value: number): Figure => ({ name: `${CLIENTS} clients: ${name}`, value, digits: 0 });
  return [
    figure('annotations written', sent.length - FIRST_LINES),
    { ...figure('of those, during the run', tally.turnsInTraining), bound: { atLeast: 1 } },
    { ...figure('errors', tally.errors), bound: { atMost: 0 } },
    { ...figure('annotations lost', lost), bound: { atMost: 0 } },
  ];
}

/** Clients annotate and tag in turn on a `lexema serve` of its own, while it trains the model that they use. */
export async function loadFigures(scratch: string): Promise<Figure[]> {
  const folder = join(scratch, 'served-store');
  const server = spawn(process.execPath, [LEXEMA, 'serve', '--port', '0', '--store', folder], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  try {
    return await underLoad(callerOf(await urlOf(server.stderr)), folder);
  } finally {
    server.kill();
  }
}
