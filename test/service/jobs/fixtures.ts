import { readdirSync } from 'node:fs';
import { decodeText } from '../../../lib/formats/decode.ts';
import { createWriter, readerOf } from '../../../lib/formats/registry.ts';
import { folderFiles } from '../../../lib/service/jobs/folder-files.ts';
import { getJob } from '../../../lib/service/jobs/job-views.ts';
import { runJobInOrder } from '../../../lib/service/jobs/run-in-order.ts';
import { jobForObject } from '../../../lib/service/jobs/steps.ts';
import { loadPipeline } from '../../../lib/service/pipeline.ts';
import { testContext } from '../../http/context.ts';

export const corpus = (times: number) =>
  Array.from(
    { length: times },
    (_, n) => `Zoë made a decision at the bank ${n} 🙂. They took a walk by the river.\n\n`,
  ).join('');

export async function onePass(text: string, from = 'text', to = 'conllu') {
  const { language, models, run } = await loadPipeline('en');
  const chunks = decodeText([Buffer.from(text)], { file: 'f', keepBom: true });
  const write = createWriter(to, { lang: 'en', models, trees: true });
  let output = '';
  for await (const part of write(run(readerOf(from)(chunks, { file: 'f', language })))) output += part;
  return output;
}

export function jobs(settings = {}) {
  const { store } = testContext();
  const files = folderFiles(store.folder);
  const context = { store, files, shardSize: 1200, ...settings };
  const report = (key: string) => jobForObject(context, { startJob: async () => {} }, { key });
  const drop = async (path: string, content: string | Uint8Array) => {
    await files.put(`inbox/${path}`, Buffer.from(content));
    return { id: (await report(`inbox/${path}`)).id };
  };
  const finish = async (ref, call?) => {
    await runJobInOrder(context, ref, call, 2);
    const job = await getJob(context, ref.id);
    return { ...job, output: job.download && Buffer.from(await files.get(job.download.key)).toString() };
  };
  const listing = (prefix: string) =>
    readdirSync(store.folder, { recursive: true, encoding: 'utf8' }).filter(
      (path) => path.startsWith(prefix) && path !== prefix,
    );
  return { context, store, files, report, drop, finish, listing };
}
