import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tag } from '../../../lib/index.ts';
import { addSenseLines } from '../../../lib/service/senses/annotations.ts';
import { runInOrder } from '../../../lib/service/training/run-in-order.ts';
import { newRunId } from '../../../lib/service/training/run-records.ts';
import { getRun } from '../../../lib/service/training/run-views.ts';
import { openStore } from '../../../lib/storage/embedded.ts';
import type { Store } from '../../../lib/storage/store.ts';
import { scratchFolder } from '../../cli/lexema.ts';
import { lineOf } from '../mouse-lines.ts';

export const newStore = () => openStore(join(scratchFolder(), 'store'));
export const newRef = () => ({ id: newRunId(), lang: 'en' });

export const annotate = (store: Store, lines: ReturnType<typeof lineOf>[]) =>
  addSenseLines(
    store,
    'en',
    lines.map((line, at) => ({ ...line, location: `line ${at}` })),
  );

export async function run(store: Store) {
  const { id } = await runInOrder(store, newRef());
  return getRun(store, id);
}

export const outcomesOf = ({ models }) => Object.fromEntries(models.map(({ model, outcome }) => [model, outcome]));

export async function senseIn(store: Store, { left, keyword, right }) {
  const { sentences } = await tag(left + keyword + right, { lang: 'en', store });
  return sentences.flatMap(({ tokens }) => tokens).find(({ start }) => start === left.length)?.sense?.id;
}

/** Each goes against the bundled model. */
export const MOUSE = lineOf('mouse', 'mouse_device', 'The [mouse] slept in the straw.');
export const MOUSE_2 = lineOf('mouse', 'mouse_animal', 'I plugged the [mouse] into the laptop.');
export const BANK = lineOf('bank', 'bank_shore', 'The [bank] raised its fees.');

export function writtenLines(lemma: string, relabel = (sense: string) => sense) {
  const rows = readFileSync(`models/examples/en/${lemma}.tsv`, 'utf8').trim().split('\n').slice(1);
  return rows.map((row) => row.split('\t')).map(([sense, text]) => lineOf(lemma, relabel(sense), text));
}

/** Calls `before` ahead of each write, with the partition or blob key. */
export function intercepted({ blobs, table }: Store, before: (place: string, value?: unknown) => unknown): Store {
  return {
    blobs: {
      get: (key) => blobs.get(key),
      delete: (key) => blobs.delete(key),
      put: async (key, bytes) => {
        await before(key);
        return blobs.put(key, bytes);
      },
    },
    table: {
      get: (keys) => table.get(keys),
      query: (...query) => table.query(...query),
      delete: (...record) => table.delete(...record),
      put: async (key, value, version) => {
        await before(key.partition, value);
        return table.put(key, value, version);
      },
    },
  };
}
