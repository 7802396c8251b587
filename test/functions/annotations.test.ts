import { GetObjectCommand } from '@aws-sdk/client-s3';
import { expect, test } from 'vitest';
import { stackStore } from '../../lib/aws/environment.ts';
import { listAnnotations } from '../../lib/service/annotations.ts';
import { MOUSE_LINES } from '../service/mouse-lines.ts';
import { kwicFile } from './events.ts';
import { awsError, CONTEXT, objects, printed, recover, s3, sfn, started } from './mock-aws.ts';

const { handler } = await import('../../functions/annotations.ts');

const FILE = kwicFile(MOUSE_LINES);
const RELABELLED = FILE.replaceAll('állat', 'rágcsáló');

function upload(key, content, { sequencer = '0A', size = content.length } = {}) {
  const versionId = `v${sequencer}`;
  objects.set(`${key}?${versionId}`, content);
  const object = { key: new URLSearchParams({ key }).toString().slice(4), versionId, sequencer, size };
  return { messageId: key, body: JSON.stringify({ Records: [{ s3: { object } }] }) };
}

const failuresOf = async (...Records) => (await handler({ Records }, CONTEXT)).batchItemFailures;
const reportOn = (path) => JSON.parse(objects.get(`reports/${path}.json`));

async function storedSenses() {
  const senses = [];
  let after: string | undefined;
  do {
    const page = await listAnnotations(stackStore(0), { lang: 'hu', kind: 'senses', limit: 100, after });
    senses.push(...page.items.map(({ sense }) => sense));
    after = page.next;
  } while (after);
  return [...new Set(senses)].sort();
}

test.each(['hu/egér 1+2 100%.tsv', 'HU/2026/sorok.TSV'])('%s is imported, and starts a run', async (path) => {
  expect(await failuresOf(upload(`annotations/${path}`, FILE))).toEqual([]);
  expect(await storedSenses()).toEqual(['eszköz', 'állat']);
  expect(reportOn(`imported/${path}`).result).toMatchObject({ kind: 'senses', added: 6 });
  expect(started()).toHaveLength(1);
  expect(printed()).toContain('"FilesImported":1');
});

test('a duplicate event does not undo a later correction', async () => {
  const first = upload('annotations/hu/a.tsv', FILE);
  await failuresOf(first, upload('annotations/hu/b.tsv', RELABELLED), first);
  expect(await storedSenses()).toEqual(['eszköz', 'rágcsáló']);
  expect(printed()).toContain('"outcome":"duplicate"');
});

test('the later upload wins when its event comes first', async () => {
  const key = 'annotations/hu/a.tsv';
  await failuresOf(upload(key, RELABELLED, { sequencer: '100' }), upload(key, FILE, { sequencer: 'FF' }));
  expect(await storedSenses()).toEqual(['eszköz', 'rágcsáló']);
});

test.each([
  ['hu/macska.tsv', 'macska\tpince\n', undefined, /macska\.tsv/],
  ['hu/macska.tsv', '', undefined, /macska\.tsv/],
  ['hu/macska.tsv', FILE, 1e9, /at most 20 MB/],
  ['macska.tsv', FILE, undefined, /no language's folder/],
  ['macska/a.tsv', FILE, undefined, /Unknown language "macska"/],
])(
  'a bad file is reported in the bucket, not retried and not quoted in the log: %#',
  async (path, text, size, cause) => {
    expect(await failuresOf(upload(`annotations/${path}`, text, { size }))).toEqual([]);
    expect(reportOn(`rejected/${path}`).error).toMatch(cause);
    expect([await storedSenses(), started()]).toEqual([[], []]);
    expect(printed()).toContain('"FilesRejected":1');
    expect(printed()).not.toContain('macska');
  },
);

test("S3's test message and a new folder are passed over", async () => {
  const probe = { messageId: 'probe', body: '{"Event":"s3:TestEvent"}' };
  expect(await failuresOf(probe, upload('annotations/hu/', ''))).toEqual([]);
  expect(s3.calls()).toEqual([]);
});

test('only the throttled file goes back to the queue', async () => {
  s3.on(GetObjectCommand, { Key: 'annotations/hu/a.tsv' }).rejects(awsError('SlowDown'));
  const failures = await failuresOf(upload('annotations/hu/a.tsv', FILE), upload('annotations/hu/b.tsv', FILE));
  expect(failures).toEqual([{ itemIdentifier: 'annotations/hu/a.tsv' }]);
});

test('a file whose run did not start is no duplicate when it comes again', async () => {
  const message = upload('annotations/hu/a.tsv', FILE);
  sfn.rejects(awsError('ThrottlingException'));
  expect(await failuresOf(message)).toHaveLength(1);
  recover();
  expect(await failuresOf(message)).toEqual([]);
  expect(started()).toHaveLength(1);
});
