import { expect, test } from 'vitest';
import { segment } from '../../lib/grammar/tokeniser/segment.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { concordance } from '../../lib/service/senses/concordance.ts';

async function linesOf(lemma: string, text: string, options = {}, batched = true) {
  const sentences = segment(text, languageOf('hu'));
  const corpus = [{ name: 'text', batches: batched ? sentences.map((sentence) => [sentence]) : [sentences] }];
  return (await concordance(lemma, corpus, { lang: 'hu', count: 10, sample: 'random', seed: 1, ...options })).lines;
}

const MICE = Array.from({ length: 300 }, (_, n) => `A macska ${n} egeret fogott.`).join(' ');

test('a sample depends on the seed alone, and draws on the whole corpus', async () => {
  const lines = await linesOf('egér', MICE);
  const numbers = lines.map(({ left }) => Number(left.split(' ').at(-2)));
  expect(new Set(numbers).size).toBe(10);
  expect(Math.max(...numbers) - Math.min(...numbers)).toBeGreaterThan(150);
  expect(await linesOf('egér', MICE, {}, false)).toEqual(lines);
  expect(await linesOf('egér', MICE, { seed: 2 })).not.toEqual(lines);
});

test('a line is the text itself, up to 50 words a side', async () => {
  const lines = await linesOf('egér', MICE, { count: 300 });
  expect(lines.filter(({ left, keyword, right }) => MICE.includes(left + keyword + right))).toHaveLength(300);
  for (const side of ['left', 'right']) {
    expect(Math.max(...lines.map((line) => line[side].trim().split(' ').length))).toBe(50);
  }
});

test.each([
  ['hajt', ['hajtott']],
  ['végrehajt', ['hajtja']],
])('%s goes by the lexeme', async (lemma, keywords) => {
  const lines = await linesOf(lemma, 'A tervet hajtja végre. Gyorsan hajtott az úton.');
  expect(lines.map(({ keyword }) => keyword)).toEqual(keywords);
});

test('doubt needs a model', async () => {
  await expect(linesOf('egér', MICE, { sample: 'doubt' })).rejects.toThrow('no sense model');
});
