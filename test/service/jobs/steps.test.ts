import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jobRecords } from '../../../lib/service/jobs/job-records.ts';
import { MAX_PART_BYTES, MIN_PART_BYTES, uploadParts } from '../../../lib/service/jobs/multipart.ts';
import { callJobStep } from '../../../lib/service/jobs/run-in-order.ts';
import { assembleJob, planJob, tagJobShard } from '../../../lib/service/jobs/steps.ts';
import { setList } from '../../../lib/service/lvcs/lists.ts';
import { rollBack } from '../../../lib/service/training/rollback.ts';
import { runInOrder } from '../../../lib/service/training/run-in-order.ts';
import { annotate, MOUSE, MOUSE_2, senseIn } from '../training/fixtures.ts';
import { corpus, jobs, onePass } from './fixtures.ts';

const TEXT = corpus(50);

test.each([
  ['en/új + régi 100%.txt', `\ufeff${TEXT}`],
  ['en/a folder/packed.txt.gz', gzipSync(TEXT)],
])('%s, planned one shard a call, gives the one-pass result', async (path, content) => {
  const { context, drop, finish, listing } = jobs({ planMs: 0 });
  const ref = await drop(path, content);
  expect(await planJob(context, ref)).toMatchObject({ more: true, items: [] });
  const { output, summary, download, progress } = await finish(ref);
  expect(output).toBe(await onePass(typeof content === 'string' ? content : TEXT));
  expect(download.key).toMatch(/^outbox\/en\/.*\.tagged\.conllu$/);
  expect(progress.done).toBeGreaterThan(3);
  expect(summary.counts).toMatchObject({ sentences: 100, words: output.match(/^\d+\t/gm).length, lvcs: 100 });
  expect(summary.lvcs.map(({ frequency }) => frequency)).toEqual([50, 50]);
  expect(summary.senses.find(({ lemma }) => lemma === 'bank').count).toBe(50);
  expect(listing('scratch')).toEqual([]);
});

test.each(['empty.txt', 'empty.conllu', 'empty.txt.gz'])('%s gives an empty result', async (name) => {
  const { drop, finish } = jobs();
  expect(await finish(await drop(`en/${name}`, ''))).toMatchObject({ output: '', summary: { counts: { words: 0 } } });
});

test('a malformed file fails with its first bad line, and leaves nothing', async () => {
  const { drop, finish, listing } = jobs();
  const lines = (await onePass(TEXT)).split('\n');
  const bad = [500, 900].map((from) => lines.findIndex((line, at) => at > from && line.startsWith('3\t')));
  for (const at of bad) lines[at] = '3\tbroken\tline';
  const job = await finish(await drop('en/bad.conllu', lines.join('\n')));
  expect(job).toMatchObject({ status: 'failed', error: expect.stringContaining(`bad.conllu:${bad[0] + 1}:`) });
  expect([...listing('scratch'), ...listing('outbox')]).toEqual([]);
});

test.each([
  ['en/cut.txt.gz', gzipSync(TEXT).subarray(0, 100), /ends early/],
  ['en/latin.txt', Buffer.from('café au lait', 'latin1'), /"encoding"/],
  ['en/corpus.zip', 'PK', /archives/],
  ['english/a.txt', 'Hello.', /Unknown language/],
  ['a.txt', 'Hello.', /inbox\/hu\//],
  ['en/tagged.txt', '1\tHi\t_\t_\t_\t_\t_\t_\t_\t_\n', /looks like CoNLL-U/],
])('%s fails and says why', async (path, content, cause) => {
  const { drop, finish } = jobs();
  expect(await finish(await drop(path, content))).toMatchObject({
    status: 'failed',
    error: expect.stringMatching(cause),
  });
});

test.each(['conllu', 'cupt', 'vertical', 'emtsv'])('%s comes back in its own format', async (format) => {
  const { drop, finish } = jobs({ planMs: 0 });
  const text = await onePass(TEXT, 'text', format);
  const { output, progress } = await finish(await drop(`en/a.${format}`, text));
  expect(progress.total).toBeGreaterThan(3);
  expect(output).toBe(await onePass(text, format, format));
});

test('a bad byte is placed on its line after planning has resumed', async () => {
  const { context, files, drop, finish } = jobs({ planMs: 0 });
  const { read } = files;
  context.files.read = async function* (file, start) {
    for await (const chunk of read(file, start))
      for (let at = 0; at < chunk.length; at += 500) yield chunk.subarray(at, at + 500);
  };
  const job = await finish(
    await drop('en/a.txt', Buffer.concat([Buffer.from(TEXT), Buffer.from('café au lait', 'latin1')])),
  );
  expect(job.progress.total).toBeGreaterThan(1);
  expect(job.error).toContain('a.txt:101:');
});

test('a file that is too large is refused before it is read', async () => {
  const { store, drop, finish } = jobs();
  const ref = await drop('en/huge.txt.gz', 'x');
  await jobRecords(store).update(ref.id, (job) => ({ ...job, file: { ...job.file, size: 7e9 } }));
  expect((await finish(ref)).error).toMatch(/6 GB.*unpacked/);
});

test('a duplicate event is the same job, and an older job never touches the newer result', async () => {
  const { context, files, drop, finish, report } = jobs();
  const older = await drop('en/a.txt', TEXT);
  expect((await report('inbox/en/a.txt')).id).toBe(older.id);
  await planJob(context, older);
  const unread = await drop('en/a.txt', 'Soon replaced.');
  const newer = await finish(await drop('en/a.txt', 'A new text.'));
  expect((await finish(older)).output).toBe(await onePass(TEXT));
  expect((await finish(unread)).error).toMatch(/replaced/);
  expect(String(await files.get(newer.download.key))).toBe(await onePass('A new text.'));
  expect(await report(newer.download.key)).toBeUndefined();
});

test('a failed shard is retried alone', async () => {
  const { context, drop, finish } = jobs();
  const tried = [];
  const job = await finish(await drop('en/a.txt', TEXT), async (name, input) => {
    if (name === 'tagJobShard' && tried.push(input.part) === 2) throw new Error('lost');
    return callJobStep(context)(name, input);
  });
  expect(job.output).toBe(await onePass(TEXT));
  expect(tried).toHaveLength(job.progress.total + 1);
});

test('assembling finds a part that was never tagged', async () => {
  const { context, drop, listing } = jobs();
  const ref = await drop('en/a.txt', TEXT);
  for (const item of (await planJob(context, ref)).items) if (item.part !== 2) await tagJobShard(context, item);
  expect((await assembleJob(context, ref)).status).toBe('failed');
  expect([...listing('scratch'), ...listing('outbox')]).toEqual([]);
});

test('a job keeps the models that were live at its start', async () => {
  const { context, store, drop, finish } = jobs();
  const text = `${MOUSE.left} ${MOUSE.keyword} ${MOUSE.right}\n\n${TEXT}`;
  const before = await drop('en/before.txt', text);
  await planJob(context, before);
  await annotate(store, [MOUSE, MOUSE_2]);
  await runInOrder(store, { id: 'run', lang: 'en' });
  await setList('light-verbs', ['give'], { lang: 'en', store });
  const after = await drop('en/after.txt', text);
  await planJob(context, after);
  await setList('light-verbs', ['have'], { lang: 'en', store });
  await rollBack(store, { lang: 'en', model: 'mouse', version: 'bundled' });
  expect(await senseIn(store, MOUSE)).toBe('mouse_animal');

  expect((await finish(before)).output).toBe(await onePass(text));
  const { output, summary } = await finish(after);
  expect(output).toContain('Sense=mouse_device');
  expect(summary.models.lists).toBeDefined();
});

test('past 2,000 shards, a part holds several', async () => {
  const { context, store, files, drop } = jobs();
  const ref = await drop('en/a.txt', TEXT);
  await planJob(context, ref);
  await jobRecords(store).update(ref.id, (job) => ({ ...job, shards: 4000 }));
  const plan = await planJob(context, ref);
  expect(plan.items).toHaveLength(2000);
  expect(JSON.stringify(plan).length).toBeLessThan(128 * 1024);
  for (const item of plan.items.slice(0, 2)) await tagJobShard(context, item);
  const start = [await files.get(`scratch/${ref.id}/part-0`), await files.get(`scratch/${ref.id}/part-1`)].join('');
  expect(start.match(/^\d+\t/gm).length).toBeGreaterThanOrEqual(800);
  expect((await onePass(TEXT)).startsWith(start)).toBe(true);
});

test('multipart parts are within bounds and hold every byte in order', () => {
  const size = fc.oneof(fc.nat(10), fc.nat(3 * MIN_PART_BYTES), fc.integer({ min: 0, max: 3 * MAX_PART_BYTES }));
  const holds = fc.property(fc.array(size), (sizes) => {
    const parts = uploadParts(sizes.map((size, at) => ({ key: `${at}`, size })));
    const reached = sizes.map(() => 0);
    for (const [at, spans] of parts.entries()) {
      const bytes = spans.reduce((sum, { start, end }) => sum + end - start, 0);
      expect(bytes).toBeGreaterThanOrEqual(at < parts.length - 1 ? MIN_PART_BYTES : 1);
      expect(bytes).toBeLessThanOrEqual(spans.length > 1 ? 2 * MIN_PART_BYTES : MAX_PART_BYTES);
      for (const { key, start, end } of spans) {
        expect(reached.slice(0, +key + 1)).toEqual([...sizes.slice(0, +key), start]);
        reached[+key] = end;
      }
    }
    expect(reached).toEqual(sizes);
  });
  fc.assert(holds, { seed: 1 });
});
