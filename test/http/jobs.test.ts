import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { createClient, JobFailedError } from '../../lib/client/index.ts';
import { startLocalServer } from '../../lib/http/local-server.ts';
import { corpus, onePass } from '../service/jobs/fixtures.ts';
import { testContext } from './context.ts';

async function served(onTestFinished) {
  const { store, log } = testContext();
  const server = await startLocalServer({ store, log, port: 0 });
  onTestFinished(() => server.close());
  return { store, url: server.url, lexema: createClient({ url: server.url }) };
}

test('upload, follow and download, and drop a file in the inbox', async ({ onTestFinished }) => {
  const { store, url, lexema } = await served(onTestFinished);
  mkdirSync(join(store.folder, 'inbox/en'), { recursive: true });
  writeFileSync(join(store.folder, 'inbox/en/dropped.txt'), corpus(2));

  const request = { lang: 'en', name: 'ő + "ű".txt.gz', to: 'json' };
  const { id } = await lexema.uploadCorpus(new Blob([gzipSync(corpus(20))]), request);
  expect((await lexema.waitForJob(id)).summary.counts.lvcs).toBe(40);
  const result = await lexema.downloadResult(id);
  expect(decodeURIComponent(result.headers.get('content-disposition'))).toContain('ő + "ű".tagged.json');
  expect(await result.text()).toBe(await onePass(corpus(20), 'text', 'json'));
  expect((await fetch(`${url}/v1/jobs/${id}/file`, { method: 'PUT', body: 'Again.' })).status).toBe(409);

  const bad = await lexema.uploadCorpus(new Blob(['1\tbroken\n']), { lang: 'en', name: 'bad.conllu' });
  await expect(lexema.waitForJob(bad.id)).rejects.toThrow(JobFailedError);
  expect((await fetch(`${url}/v1/jobs/${bad.id}/result`)).status).toBe(404);

  const statuses = async () => (await lexema.listJobs()).items.map(({ status }) => status);
  await vi.waitFor(async () => expect(await statuses()).toEqual(['failed', 'succeeded', 'succeeded']), 30_000);
}, 60_000);

test('a job that cannot run is refused before its upload', async ({ onTestFinished }) => {
  const { lexema } = await served(onTestFinished);
  for (const wrong of [{ name: '../a.txt' }, { name: 'a.xlsx' }, { lang: 'de' }, { encoding: 'x' }, { to: 'view' }]) {
    await expect(lexema.createJob({ lang: 'en', name: 'a.txt', ...wrong })).rejects.toMatchObject({ status: 400 });
  }
  await expect(lexema.getJob('nothing')).rejects.toMatchObject({ status: 404 });
  expect((await lexema.listJobs()).items).toEqual([]);
});
