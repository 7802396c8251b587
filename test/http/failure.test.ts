import { expect, test, vi } from 'vitest';
import { createApp } from '../../lib/http/app.ts';
import { LIMITS } from '../../lib/http/limits.ts';
import { tag } from '../../lib/service/tag.ts';

vi.mock('../../lib/service/tag.ts', () => ({ tag: vi.fn() }));

const post = (text) =>
  createApp().request('/v1/tag', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ lang: 'en', text }),
  });

test("a crash is logged without the user's text", async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  tag.mockImplementationOnce(async (text) => {
    throw new TypeError(`Cannot tag ${text}`);
  });
  const response = await post('secret\n    at secret');
  expect(response.status).toBe(500);
  expect(await response.text()).not.toContain('secret');
  expect(JSON.stringify(log.mock.calls)).not.toContain('secret');
  const entry = JSON.parse(log.mock.calls[0][0]);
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
