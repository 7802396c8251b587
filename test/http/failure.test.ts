import { expect, test, vi } from 'vitest';
import { createApp } from '../../lib/http/app.ts';
import { LIMITS } from '../../lib/http/limits.ts';
import { tag } from '../../lib/service/tag.ts';
import { testContext } from './context.ts';

vi.mock('../../lib/service/tag.ts', () => ({ tag: vi.fn() }));

const log = { info: vi.fn(), error: vi.fn() };
const post = (text) =>
  createApp(testContext({ log })).request('/v1/tag', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ lang: 'en', text }),
  });

test("a crash is logged without the user's text", async () => {
  tag.mockImplementationOnce(async (text) => {
    throw new TypeError(`Cannot tag ${text}`);
  });
  const response = await post('secret\n    at secret');
  expect(response.status).toBe(500);
  expect(await response.text()).not.toContain('secret');
  expect(JSON.stringify(log.error.mock.calls)).not.toContain('secret');
  const entry = log.error.mock.calls[0][1];
  expect(entry).toMatchObject({ route: 'POST /v1/tag', error: 'TypeError' });
  expect(entry.frames[0]).toContain('failure.test.ts');
});

test('a text past a limit is not tagged', async () => {
  tag.mockClear();
  expect((await post('a '.repeat(LIMITS.tokens + 1))).status).toBe(413);
  expect(tag).not.toHaveBeenCalled();
});

test('an answer that escaping would push past the limit is refused', async () => {
  tag.mockResolvedValueOnce({ gloss: '"'.repeat(LIMITS.answerBytes / 4) });
  expect((await post('word')).status).toBe(413);
});
