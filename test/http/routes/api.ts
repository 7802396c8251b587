import { expect } from 'vitest';
import { createApp } from '../../../lib/http/app.ts';
import type { AppContext } from '../../../lib/http/context.ts';
import { runInOrder } from '../../../lib/service/training/run-in-order.ts';
import { testContext } from '../context.ts';

/** An API on an empty store, whose training runs wait until `train` is called. */
export function testApi(overrides: Partial<AppContext> = {}) {
  const started = new Map();
  const workflows = { startTraining: async ({ id, lang }) => void started.set(id, { id, lang }) };
  const context = testContext({ workflows, ...overrides });
  const app = createApp(context);

  async function call(method: string, path: string, body?: object) {
    const headers = { 'content-type': 'application/json' };
    const response = await app.request(`/v1/${path}`, { method, headers, body: body && JSON.stringify(body) });
    const text = await response.text();
    expect(Buffer.byteLength(JSON.stringify(text))).toBeLessThan(6_200_000);
    return { status: response.status, body: text && JSON.parse(text) };
  }

  async function ok(method: string, path: string, body?: object) {
    const answer = await call(method, path, body);
    expect(answer.status, answer.body.detail).toBeLessThan(300);
    return answer.body;
  }

  async function pages(path: string) {
    const all = [await ok('GET', path)];
    while (all.at(-1).next) all.push(await ok('GET', `${path}&after=${all.at(-1).next}`));
    return all;
  }

  async function train() {
    expect(started.size).toBeGreaterThan(0);
    for (const run of started.values()) expect((await runInOrder(context.store, run)).status).toBe('succeeded');
    started.clear();
  }

  async function senseIn(text: string, lang = 'hu') {
    const { sentences } = await ok('POST', 'tag', { lang, text });
    return sentences[0].tokens.find(({ sense }) => sense)?.sense;
  }

  return { store: context.store, call, ok, pages, train, senseIn };
}

export const problem = (status: number, detail: RegExp) => ({
  status,
  body: { detail: expect.stringMatching(detail) },
});
