import { expect, test } from 'vitest';
import { tag } from '../../lib/index.ts';

test.each([
  [{ lines: 'sentences' }, /"sentences" for lines/],
  [{ offsets: 'codepoints' }, /"codepoints" for offsets/],
])('a misspelt value is refused, not taken for the default: %o', async (options: object, message) => {
  await expect(tag('Hello.', { lang: 'en', store: null, ...options })).rejects.toThrow(message);
});
