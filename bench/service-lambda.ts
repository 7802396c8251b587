import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';
import { createKey } from '../lib/service/keys.ts';
import { trainSenses } from '../lib/service/senses/train-senses.ts';
import { openStore } from '../lib/storage/embedded.ts';
import { builtFile } from './command.ts';
import type { Figure } from './report.ts';
import { startStandIn } from './service-aws.ts';
import { numberedLine, numberedLines, OWN_SENSE, textOf } from './service-lines.ts';
import type { RuntimeJob, Timings } from './service-runtime.ts';
import { englishParagraphs, hungarianParagraphs, sample } from './texts.ts';

const WORDS = 200;
const WARM_UP = 100;
const REQUESTS = 500;

/** Texts that the process has not seen, so that its word cache helps no more than in real use. */
function textsOf(paragraphs: Iterable<string>): string[] {
  const count = WARM_UP + REQUESTS;
  const words = sample(paragraphs, count * WORDS).text.match(/[^\p{L}\p{N}]*[\p{L}\p{N}]\S*/gu) ?? [];
  return Array.from({ length: count }, (_, at) => words.slice(at * WORDS, (at + 1) * WORDS).join(''));
}

async function bundleInto(folder: string): Promise<string> {
  const root = dirname(createRequire(import.meta.url).resolve('lexema/package.json'));
  const { bundleFunctions } = await tsImport(pathToFileURL(join(root, 'scripts/bundle.ts')).href, import.meta.url);
  await bundleFunctions(folder);
  return join(folder, 'api.mjs');
}

async function run(job: RuntimeJob, file: string, env: Record<string, string>): Promise<Timings> {
  writeFileSync(file, JSON.stringify(job));
  const child = fork(builtFile('service-runtime.js'), [file], {
    env: { ...env, NODE_NO_WARNINGS: '1' },
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    timeout: 120_000,
  });
  let timings: Timings | undefined;
  child.on('message', (message: Timings) => {
    timings = message;
  });
  await once(child, 'close');
  if (!timings) throw new Error('The Lambda bundle failed.');
  return timings;
}

const percentile = (times: readonly number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

/** The built bundle, with a key to check and one model of the store's own to fetch. Elapsed time, best round. */
export async function lambdaFigures(corpora: string, scratch: string, rounds: number): Promise<Figure[]> {
  const store = openStore(join(scratch, 'lambda-store'));
  const bundle = await bundleInto(join(scratch, 'lambda'));
  const { key } = await createKey(store, { name: 'bench', scope: 'tag' });
  const { env, close } = await startStandIn(store);
  const figures: Figure[] = [];
  try {
    for (const [lang, paragraphs] of Object.entries({ hu: hungarianParagraphs, en: englishParagraphs })) {
      await trainSenses(numberedLines(lang, 20), { lang, store });
      const texts = [textOf(numberedLine(lang, 20)), ...textsOf(paragraphs(corpora))];
      const runs: Timings[] = [];
      for (let round = 0; round < rounds; round++) {
        runs.push(await run({ bundle, key, lang, texts, expected: OWN_SENSE }, join(scratch, 'job.json'), env));
      }
      const warm = (share: number): number =>
        Math.min(...runs.map(({ warmMs }) => percentile(warmMs.slice(WARM_UP), share)));
      const cold = Math.min(...runs.map(({ coldMs }) => coldMs));
      figures.push(
        { name: `Lambda, ${lang}: cold start, ms`, value: cold, digits: 0, bound: { atMost: 1000 } },
        { name: `Lambda, ${lang}: ${WORDS} words, median ms`, value: warm(0.5), digits: 1 },
        { name: `Lambda, ${lang}: ${WORDS} words, p99 ms`, value: warm(0.99), digits: 1, bound: { atMost: 20 } },
      );
    }
  } finally {
    close();
  }
  return figures;
}
