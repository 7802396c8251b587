// Stands in for Lambda's runtime. Usage: service-runtime.js JOB_FILE; it sends its timings to the parent.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

export interface RuntimeJob {
  readonly bundle: string;
  readonly key: string;
  readonly lang: string;
  readonly texts: readonly string[];
  /** The first answer must hold this, to show that the store's model was used. */
  readonly expected: string;
}

export interface Timings {
  /** From the start of the process to the first answer. */
  readonly coldMs: number;
  readonly warmMs: number[];
}

const { bundle, key, lang, texts, expected }: RuntimeJob = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const { handler } = await import(pathToFileURL(bundle).href);

async function tag(text: string): Promise<string> {
  const event = {
    version: '2.0',
    rawPath: '/v1/tag',
    rawQueryString: '',
    headers: { host: 'bench.invalid', 'content-type': 'application/json', authorization: `Bearer ${key}` },
    requestContext: { domainName: 'bench.invalid', http: { method: 'POST', path: '/v1/tag' } },
    body: JSON.stringify({ lang, text }),
  };
  const { statusCode, body } = await handler(event, { awsRequestId: 'bench' });
  if (statusCode !== 200) throw new Error(`The handler answered ${statusCode}: ${body}`);
  return body;
}

if (!(await tag(texts[0])).includes(expected)) throw new Error(`The first answer lacks ${expected}.`);
const timings: Timings = { coldMs: performance.now(), warmMs: [] };
for (const text of texts.slice(1)) {
  const start = performance.now();
  await tag(text);
  timings.warmMs.push(performance.now() - start);
}
process.send?.(timings, () => process.exit());
