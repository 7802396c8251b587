import { PutItemCommand } from '@aws-sdk/client-dynamodb';
import { expect, test } from 'vitest';
import { stackStore } from '../../lib/aws/environment.ts';
import { tag } from '../../lib/index.ts';
import { importAnnotationFile } from '../../lib/service/import-annotations.ts';
import { newRunId } from '../../lib/service/training/run-records.ts';
import { DEVICE, MOUSE_LINES } from '../service/mouse-lines.ts';
import { kwicFile } from './events.ts';
import { awsError, CONTEXT, dynamodb, printed, sfn, started } from './mock-aws.ts';

const [plan, train, publish, fail, schedule] = (
  await Promise.all(
    ['plan', 'train', 'publish', 'fail', 'schedule'].map((name) => import(`../../functions/${name}.ts`)),
  )
).map(
  ({ handler }) =>
    (event) =>
      handler(event, CONTEXT),
);

const RUN = { id: 'run1', lang: 'hu' };
const annotate = () => importAnnotationFile(stackStore(0), 'hu', 'a.tsv', Buffer.from(kwicFile(MOUSE_LINES)));

test('the steps make a model live, though each is delivered twice', async () => {
  await annotate();
  const { items } = await plan(RUN).then(() => plan(RUN));
  for (const item of [...items, ...items]) await train(item);
  expect(await publish(RUN).then(() => publish(RUN))).toEqual({ ...RUN, status: 'succeeded' });
  const { sentences } = await tag(DEVICE, { lang: 'hu', store: stackStore(0) });
  expect(sentences[0].tokens[2].sense.id).toBe('eszköz');
  expect(printed()).not.toContain('egér');
});

test('an empty store plans nothing, and succeeds', async () => {
  expect(await plan(RUN)).toEqual({ ...RUN, items: [] });
  expect((await publish(RUN)).status).toBe('succeeded');
});

test('the failure path ends a run that never got a plan', async () => {
  expect(await fail({ ...RUN, error: { Error: 'Sandbox.Timedout' } })).toEqual({ ...RUN, status: 'failed' });
});

test('a throttled step throws, with the name of the error and none of its words', async () => {
  dynamodb.on(PutItemCommand).rejects(awsError('ThrottlingException', 'a macska'));
  const error = await plan(RUN).catch((error) => error);
  expect(error).toMatchObject({ name: 'StorageError', message: "See request request-1 in the function's log." });
  expect(printed()).toContain('ThrottlingException');
  expect(printed() + error.stack).not.toContain('macska');
});

test('a scheduled event names the same run a language each time that it is delivered', async () => {
  const night = { time: '2026-01-01T03:17:00Z' };
  await schedule(night);
  sfn.rejects(awsError('ExecutionAlreadyExists'));
  await schedule(night);
  const [hu, en, ...again] = started();
  expect([hu, en].map(({ input }) => JSON.parse(input).lang)).toEqual(['hu', 'en']);
  expect(again).toEqual([hu, en]);
  expect(hu.name).not.toBe(en.name);
});

test('a scheduled run sorts among the others by its time', async () => {
  for (const shift of [60_000, -60_000]) await schedule({ time: new Date(Date.now() + shift).toISOString() });
  const ids = [started()[0].name, newRunId(), started()[2].name];
  expect(ids.toSorted()).toEqual(ids);
});
