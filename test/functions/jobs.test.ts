import { PutObjectCommand } from '@aws-sdk/client-s3';
import { expect, test } from 'vitest';
import { awsError, CONTEXT, objects, printed, s3, sfn, started } from './mock-aws.ts';
import './mock-corpora.ts';

const [inbox, plan, tag, assemble, fail] = (
  await Promise.all(
    ['inbox', 'job-plan', 'job-tag', 'job-assemble', 'job-fail'].map((name) => import(`../../functions/${name}.ts`)),
  )
).map(
  ({ handler }) =>
    (event) =>
      handler(event, CONTEXT),
);

function land(key, content, versionId = 'v1') {
  objects.set(`${key}?${versionId}`, content);
  const object = { key: new URLSearchParams({ key }).toString().slice(4), versionId, size: content.length };
  return { messageId: key, body: JSON.stringify({ Records: [{ s3: { object } }] }) };
}

async function planned(name, content) {
  await inbox({ Records: [land(`inbox/hu/${name}`, content)] });
  return plan(JSON.parse(started()[0].input));
}

const keysUnder = (prefix) => [...objects.keys()].filter((key) => key.startsWith(prefix));

test('each version of a file names one execution, whatever its key and however often it is announced', async () => {
  const [first, second] = ['v1', 'v2'].map((version) => land('inbox/hu/egér 1+2 100%.txt', 'Szia.', version));
  await inbox({ Records: [first, second] });
  sfn.rejects(awsError('ExecutionAlreadyExists'));
  expect(await inbox({ Records: [first] })).toEqual({ batchItemFailures: [] });
  const [one, two, again] = started();
  expect(one).toEqual({ stateMachineArn: 'job-machine', name: again.name, input: JSON.stringify({ id: one.name }) });
  expect(two.name).not.toBe(one.name);
  expect(printed()).not.toContain('egér');
});

test('a folder, a hidden file and a result start nothing', async () => {
  const Records = ['inbox/hu/', 'inbox/hu/.DS_Store', 'outbox/hu/a.conllu'].map((key) => land(key, ''));
  expect([await inbox({ Records }), started()]).toEqual([{ batchItemFailures: [] }, []]);
});

test('a file whose job did not start goes back to the queue, and starts it the next time', async () => {
  const event = { Records: [land('inbox/hu/a.txt', 'Szia.')] };
  sfn.rejectsOnce(awsError('ThrottlingException')).resolves({});
  expect((await inbox(event)).batchItemFailures).toEqual([{ itemIdentifier: 'inbox/hu/a.txt' }]);
  expect((await inbox(event)).batchItemFailures).toEqual([]);
  expect(started()).toHaveLength(2);
});

test('the steps publish a result, though each is delivered twice', async () => {
  const { id } = await planned('a.txt', 'A jogi kar döntést hozott.');
  const { items, more } = await plan({ id });
  expect([items.length, more]).toEqual([1, false]);
  for (const item of [...items, ...items]) await tag(item);
  expect(await assemble({ id }).then(() => assemble({ id }))).toEqual({ id, status: 'succeeded' });
  const result = keysUnder('outbox/').find((key) => key.endsWith('.conllu'));
  expect(Buffer.from(objects.get(result)).toString()).toMatch(/\tkar\t.*Sense=kar_/);
  expect(keysUnder('scratch/')).toEqual([]);
  expect(printed()).not.toContain('jogi');
});

test('a step that S3 throttles throws no words, and the failure path leaves nothing behind', async () => {
  const { id, items } = await planned('a.txt', 'Szia.');
  s3.on(PutObjectCommand).rejects(awsError('SlowDown', 'a macska'));
  await expect(tag(items[0])).rejects.toThrow("See request request-1 in the function's log.");
  expect(await fail({ id, error: { Error: 'StorageError' } })).toEqual({ id, status: 'failed' });
  expect([...keysUnder('scratch/'), ...keysUnder('outbox/')]).toEqual([]);
  expect(printed()).not.toContain('macska');
});
