import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';

const serve = (port) => ['--import', 'tsx', 'cli/main.ts', 'serve', '--port', port];

let server: ChildProcessWithoutNullStreams;
let url: URL;

beforeAll(async () => {
  server = spawn(process.execPath, [...serve('0'), '--allow-origin', 'http://localhost:5173/']);
  const [message] = await once(server.stderr, 'data');
  url = new URL(/Listening on (\S+)/.exec(message)?.[1] ?? String(message));
});

afterAll(() => server.kill());

const post = (text) =>
  fetch(new URL('/v1/tag', url), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ lang: 'en', text }),
  });

test('tags on loopback', async () => {
  expect(url.hostname).toBe('127.0.0.1');
  const { sentences } = await (await post('The children slept.')).json();
  expect(sentences[0].tokens.map((token) => token.lemma)).toEqual(['the', 'child', 'sleep', '.']);
});

test.each([
  [{ host: 'localhost:8080', origin: 'http://localhost:8080' }, 200],
  [{ host: 'example.org' }, 403],
  [{ host: 'localhost.example.org', origin: 'http://localhost.example.org' }, 403],
  [{ origin: 'https://example.org' }, 403],
  [{ origin: 'http://127.0.0.1:1' }, 403],
  [{ origin: 'null' }, 403],
  [{ origin: 'http://localhost:5173', 'sec-fetch-site': 'cross-site' }, 200],
  [{ origin: 'http://localhost:5173', host: 'example.org' }, 403],
  [{ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'script' }, 403],
  [{ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' }, 200],
])('headers %j get %d', async (headers, status) => {
  const [response] = await once(get(new URL('/v1/health', url), { headers }), 'response');
  response.resume();
  expect(response.statusCode).toBe(status);
});

test('explains a port that is taken or is not a port', () => {
  for (const [port, message] of [
    [url.port, 'is in use'],
    ['http', '0 to 65535'],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, serve(port), { encoding: 'utf8', timeout: 30_000 });
    expect(stderr).toContain(message);
    expect(status).toBeGreaterThan(0);
  }
});
