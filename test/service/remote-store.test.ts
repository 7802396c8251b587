import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { tag, trainSenses } from '../../lib/index.ts';
import { annotationKey, senseRecords } from '../../lib/service/senses/sense-records.ts';
import { openStore } from '../../lib/storage/embedded.ts';
import { StorageError } from '../../lib/storage/errors.ts';
import { RECHECK_MS } from '../../lib/storage/store.ts';
import { scratchFolder } from '../cli/lexema.ts';
import { DEVICE, lineOf, MOUSE_LINES } from './mouse-lines.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

/** One folder, also seen as a process on AWS would see it. */
function stores() {
  const folder = openStore(scratchFolder());
  const calls = [];
  const spied = (part) =>
    Object.fromEntries(
      Object.entries(folder[part]).map(([name, call]) => [
        name,
        vi.fn((...args) => {
          calls.push(`${part}.${name}`);
          return call(...args);
        }),
      ]),
    );
  return { folder, calls, remote: { blobs: spied('blobs'), table: spied('table'), remote: { recheckMs: RECHECK_MS } } };
}

const senseOfMouse = async (store) => (await tag(DEVICE, { lang: 'hu', store })).sentences[0].tokens[2].sense?.id;
/** Models are cached by content, so a test of loading needs senses of its own. */
const linesNamed = (suffix) => MOUSE_LINES.map((line) => ({ ...line, sense: line.sense + suffix }));

async function changeLive(store, change) {
  const { live } = senseRecords(store, 'hu');
  for (const key of (await live.entries()).keys()) await live.update(key, (old) => ({ ...old, ...change(old) }));
}

test('only the lemmas of the text are fetched, together, and a warm request makes no call', async () => {
  const { folder, remote, calls } = stores();
  const screen = [lineOf('képernyő', 'a', 'Sötét a [képernyő].'), lineOf('képernyő', 'b', 'A [képernyő] előtt ül.')];
  await trainSenses([...linesNamed('1'), ...screen], { lang: 'hu', store: folder });
  await tag('Ma esik az eső.', { lang: 'hu', store: remote });
  expect(calls).not.toContain('blobs.get');
  const startedAtFirstReply = [];
  remote.blobs.get.mockImplementation(async (key) => {
    const bytes = await folder.blobs.get(key);
    startedAtFirstReply.push(remote.blobs.get.mock.calls.length);
    return bytes;
  });
  expect(await senseOfMouse(remote)).toBe('eszköz1');
  expect(startedAtFirstReply).toEqual([2, 2]);
  calls.length = 0;
  await senseOfMouse(remote);
  expect([calls, startedAtFirstReply.length]).toEqual([[], 2]);
  vi.advanceTimersByTime(RECHECK_MS);
  await senseOfMouse(remote);
  expect(calls).toEqual(['table.get']);
});

test("a new model is live within the stated time, and at once in its publisher's process", async () => {
  const { folder, remote } = stores();
  expect(await senseOfMouse(remote)).toBeUndefined();
  await trainSenses(MOUSE_LINES, { lang: 'hu', store: folder });
  vi.advanceTimersByTime(RECHECK_MS);
  expect(await senseOfMouse(remote)).toBe('eszköz');
  await trainSenses(linesNamed('2'), { lang: 'hu', store: remote });
  expect(await senseOfMouse(remote)).toBe('eszköz2');
});

test('a failure brings no other model, and is not remembered', async () => {
  const { folder, remote } = stores();
  await trainSenses(linesNamed('3'), { lang: 'hu', store: folder });
  for (const call of [remote.table.get, remote.table.query, remote.blobs.get]) {
    call.mockRejectedValueOnce(new StorageError('down'));
    await expect(senseOfMouse(remote)).rejects.toThrow('down');
  }
  remote.blobs.get.mockResolvedValueOnce(Uint8Array.of(1));
  await expect(senseOfMouse(remote)).rejects.toThrow(StorageError);
  expect(await senseOfMouse(remote)).toBe('eszköz3');
});

test('a model on other foundations is retrained in memory from what it had learnt, once, with no write', async () => {
  const { folder, remote, calls } = stores();
  await trainSenses(linesNamed('4'), { lang: 'hu', store: folder });
  await changeLive(folder, ({ builtOn }) => ({ builtOn: { ...builtOn, vectors: 'older' } }));
  const { annotations } = senseRecords(folder, 'hu');
  const [line] = await annotations.all();
  for (const n of [1, 2, 3, 4, 5, 6, 7, 8]) {
    const unjudged = { ...line, ...lineOf('egér', 'állat4', `Kattints az [egérrel] a képernyő sarkára ${n}.`) };
    await annotations.put(annotationKey(unjudged), unjudged, undefined);
  }
  expect(await senseOfMouse(remote)).toBe('eszköz4');
  expect(new Set(calls)).toEqual(new Set(['table.get', 'table.query', 'blobs.get']));
  calls.length = 0;
  await senseOfMouse(remote);
  expect(calls).toEqual([]);
});
