import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CodePointIndex } from '../../../lib/formats/code-points.ts';
import { createWriter, readerOf } from '../../../lib/formats/registry.ts';
import { LINE_MODES } from '../../../lib/grammar/tokeniser/segment.ts';
import { loadPipeline } from '../../../lib/service/pipeline.ts';
import { planShards } from '../../../lib/service/shards/plan.ts';
import { tagShard } from '../../../lib/service/shards/tag.ts';
import { texts, tokenised } from './corpora.ts';

const pipeline = await loadPipeline('hu', { evidence: true });
const BASE = { file: 'in', lang: 'hu', shardTokens: 150 };
const RUNS = { seed: 6, numRuns: 12, endOnFailure: true };

async function* chunked(text, size = 1e9) {
  for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
}

async function onePass(inputs, { from, to, lines = undefined, codePoints = false }) {
  const write = createWriter(to, { lang: 'hu', models: pipeline.models, trees: true });
  let output = '';
  for (const text of inputs) {
    const index = codePoints ? new CodePointIndex() : undefined;
    const batches = [];
    for await (const batch of readerOf(from)(chunked(text), { file: 'in', language: pipeline.language, lines }))
      batches.push(batch);
    if (from === 'text') index?.add(text, 0);
    else for (const { tokens } of batches.flat()) for (const token of tokens) index?.add(token.text, token.start);
    for await (const part of write(pipeline.run(batches), index)) output += part;
  }
  return output;
}

const throughJson = (value) => JSON.parse(JSON.stringify(value));

async function plan(inputs, options, size = 1e9) {
  const shards = [];
  for (const text of inputs) {
    const follows = shards.at(-1)?.ending;
    for await (const shard of planShards(chunked(text, size), { ...BASE, ...options, follows }))
      shards.push(throughJson(shard));
  }
  return shards;
}

/** Plans one shard at a time, each from the last one's cursor, by a ranged read or from the start. */
async function planInSteps(text, options) {
  const shards = [];
  do {
    const cursor = shards.at(-1)?.next;
    const startsAtCursor = shards.length % 2 === 1;
    const rest = startsAtCursor ? Buffer.from(text).subarray(cursor.bytes).toString() : text;
    const { value } = await planShards(chunked(rest, 999), { ...BASE, ...options, cursor, startsAtCursor }).next();
    shards.push(throughJson(value));
  } while (shards.at(-1).next);
  return shards;
}

async function tagAll(shards) {
  const parts = [];
  for (const shard of shards) parts.push(await tagShard(shard, pipeline));
  return Buffer.concat(parts).toString();
}

const outputs = (...more) =>
  fc.constantFrom(...['conllu', 'cupt', 'json', 'view', 'vertical', 'emtsv', ...more].map((to) => ({ to })), {
    to: 'json',
    codePoints: true,
  });

const CASES = [
  ...LINE_MODES.map((lines) => ({
    name: `text by ${lines}`,
    input: { from: 'text', lines },
    files: texts,
    to: outputs(),
  })),
  ...Object.entries(tokenised).map(([from, files]) => ({
    name: from,
    input: { from },
    files,
    to: outputs(from),
  })),
];

test.each(CASES)('shards of $name give the one-pass result', async ({ input, files, to }) => {
  let cuts = 0;
  const inputs = fc.array(fc.oneof({ weight: 5, arbitrary: files }, fc.constant('')), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(inputs, to, fc.constantFrom(1, 7, 600, 1e9), async (all, output, size) => {
    const options = { ...input, ...output };
    const shards = await plan(all, options, size);
    cuts += shards.length - all.length;
    expect(await tagAll(shards)).toBe(await onePass(all, options));
  });
  await fc.assert(property, RUNS);
  expect(cuts).toBeGreaterThan(RUNS.numRuns);
});

test.each(CASES)('planning $name resumes from a cursor', async ({ input, files, to }) => {
  const property = fc.asyncProperty(files, to, async (text, output) => {
    const options = { ...input, ...output };
    expect(await tagAll(await planInSteps(text, options))).toBe(await onePass([text], options));
  });
  await fc.assert(property, { ...RUNS, numRuns: 6 });
});

test.each(Object.entries(tokenised))('a fault in %s keeps its line', async (from, files) => {
  const property = fc.asyncProperty(files, fc.constantFrom('conllu', 'json'), fc.nat(400), async (text, to, back) => {
    const at = text.lastIndexOf('\t', text.length - 3 * back);
    const broken = `${text.slice(0, at)}${'\tx'.repeat(12)}${text.slice(at)}`;
    const expected = await onePass([broken], { from, to }).catch((error) => error.message);
    expect(expected).toMatch(/^in:\d\d+: /);
    await expect(plan([broken], { from, to }, 7).then(tagAll)).rejects.toThrow(expected);
  });
  await fc.assert(property, { ...RUNS, numRuns: 4 });
});

test.each([
  ['emtsv', 'emtsv', ['form\tx\n', 'form\tx\nkar\t1\n', 'form\tx\n', 'form\tx\nvár\t2\n']],
  ['vertical', 'cupt', ['kar\n', '<doc/>\n', '', 'vár\n']],
  ['vertical', 'emtsv', ['kar\n', '<doc/>\n', 'vár\n']],
  ['vertical', 'vertical', ['<doc/>\n', 'kar\n']],
  ['conllu', 'cupt', ['# alone\n', '1\tkar\t_\t_\t_\t_\t_\t_\t_\t_\n']],
  ['text', 'json', [' \n', 'kar']],
])('%s with no words comes through', async (from, to, inputs) => {
  expect(await tagAll(await plan(inputs, { from, to }))).toBe(await onePass(inputs, { from, to }));
});

test('each sentence is reported once, and its context is not', async () => {
  let count = 0;
  const shards = await plan(['A jogi kar döntést hozott. '.repeat(200)], { from: 'text', to: 'conllu' });
  for (const shard of shards) await tagShard(shard, pipeline, {}, () => count++);
  expect([shards.length > 3, count]).toEqual([true, 200]);
});
