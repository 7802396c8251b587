import { spawnSync } from 'node:child_process';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createClient, ProblemError, RunFailedError } from '../../lib/client/index.ts';
import { OPERATIONS } from '../../lib/client/operations.ts';
import { startLocalServer } from '../../lib/http/local-server.ts';
import { closedApp, operations } from '../http/access/closed-app.ts';
import { testContext } from '../http/context.ts';
import { DEVICE, MOUSE_LINES } from '../service/mouse-lines.ts';

const url = 'http://localhost';
afterEach(() => vi.useRealTimers());

test('there is a method for every operation', async () => {
  const documented = (await operations()).map(({ operationId, method, path }) => [operationId, `${method} ${path}`]);
  expect(OPERATIONS).toEqual(Object.fromEntries(documented));
});

test('the types accept right calls and refuse wrong ones', () => {
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2023 --types node';
  const args = ['node_modules/typescript/bin/tsc', ...flags.split(' '), '--allowImportingTsExtensions'];
  const { stdout, status } = spawnSync(process.execPath, [...args, 'test/client/usage.ts'], { encoding: 'utf8' });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

test('the browser bundle is small, holds only the client, and runs without Node', async () => {
  const { outputFiles, metafile } = await build({
    entryPoints: ['lib/client/index.ts'],
    bundle: true,
    platform: 'browser',
    globalName: 'lexema',
    minify: true,
    metafile: true,
    write: false,
  });
  expect(Object.keys(metafile.inputs).filter((path) => !path.startsWith('lib/client/'))).toEqual([]);
  expect(outputFiles[0].contents.length).toBeLessThan(6000);
  const { app, keyFor } = closedApp();
  const page = { fetch: app.request, URLSearchParams, options: { url, key: await keyFor('tag') } };
  const call = `lexema.createClient(options).listLemmas({ lang: 'hu', lemma: 'kar', after: undefined })`;
  expect((await runInNewContext(`${outputFiles[0].text};${call}`, page)).items[0].lemma).toBe('kar');
});

test('annotate, train, tag and roll back on the local server', async ({ onTestFinished }) => {
  const server = await startLocalServer({ ...testContext(), port: 0 });
  onTestFinished(() => server.close());
  const lexema = createClient({ url: `${server.url}/v1/` });
  const sense = async () => (await lexema.tag({ lang: 'hu', text: DEVICE })).sentences[0].tokens[2].sense?.id;

  expect(await sense()).toBeUndefined();
  const { ids } = await lexema.addAnnotations({ lang: 'hu', senses: MOUSE_LINES });
  const run = await lexema.waitForRun((await lexema.startTrainingRun({ lang: 'hu' })).id);
  expect(run.models).toMatchObject([{ outcome: 'promoted' }]);
  expect(await sense()).toBeDefined();
  await lexema.rollBack({ lang: 'hu', model: run.models[0].model, version: 'bundled' });
  expect(await sense()).toBeUndefined();
  expect(await lexema.deleteAnnotation(ids[0])).toBeUndefined();
  await expect(lexema.getAnnotation(ids[0])).rejects.toMatchObject({ status: 404 });
});

test('a refusal is a ProblemError, and a key may come from a function', async () => {
  const { app, keyFor } = closedApp();
  const lexema = createClient({ url, fetch: app.request, key: () => keyFor('tag') });
  const error = await lexema.tag({ lang: 'de', text: '' }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ProblemError);
  expect(error).toMatchObject({
    status: 400,
    requestId: expect.any(String),
    problem: { errors: [{ pointer: '#/lang' }] },
  });
  await expect(lexema.getLemma('../me?')).rejects.toMatchObject({ status: 404 });
  for (const id of ['', '..', undefined]) await expect(lexema.getLemma(id)).rejects.toThrow('not an id');
});

describe('against scripted answers', () => {
  const refusal = (status, headers = {}) => Response.json({ message: 'Too Many Requests' }, { status, headers });

  function scripted(...answers) {
    vi.useFakeTimers();
    const times = [];
    const fetch = () => answers[Math.min(times.push(Date.now()), answers.length) - 1].clone();
    return { times, lexema: createClient({ url, fetch }) };
  }

  async function outcome(promise) {
    const settled = promise.catch((error) => error);
    await vi.runAllTimersAsync();
    return settled;
  }

  test('429 and 503 are retried, no sooner than asked', async () => {
    const { lexema, times } = scripted(refusal(429), refusal(503, { 'retry-after': '7' }), Response.json({ added: 1 }));
    expect(await outcome(lexema.addAnnotations({}))).toEqual({ added: 1 });
    expect(times[2] - times[1]).toBeGreaterThanOrEqual(7000);
  });

  test.each([
    ['me', 429, {}, 5],
    ['me', 500, {}, 1],
    ['me', 503, { 'retry-after': '3600' }, 1],
    ['startTrainingRun', 503, {}, 1],
  ])('%s answered %d %j is sent %d times', async (name, status, headers, count) => {
    const { lexema, times } = scripted(refusal(status, headers));
    expect(await outcome(lexema[name]())).toMatchObject({ name: 'ProblemError', problem: { status } });
    expect(times).toHaveLength(count);
  });

  test('a failed run is thrown, after its progress is told', async () => {
    const { lexema } = scripted(...['queued', 'running', 'failed'].map((status) => Response.json({ status })));
    const seen = [];
    const onProgress = ({ status }) => seen.push(status);
    expect(await outcome(lexema.waitForRun('run', { onProgress }))).toBeInstanceOf(RunFailedError);
    expect(seen).toEqual(['queued', 'running', 'failed']);
  });

  test.each([
    [(lexema, signal) => lexema.waitForRun('run', { signal }), Response.json({ status: 'running' })],
    [(lexema, signal) => lexema.withSignal(signal).me(), refusal(503)],
  ])('a signal ends a wait', async (call, answer) => {
    const { lexema, times } = scripted(answer);
    const controller = new AbortController();
    const pending = call(lexema, controller.signal);
    controller.abort();
    expect(await outcome(pending)).toMatchObject({ name: 'AbortError' });
    expect(times).toHaveLength(1);
  });
});
