import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { ConflictError } from '../../document/errors.ts';
import { isBundled } from '../../languages/index.ts';
import { StorageError } from '../../storage/errors.ts';
import { digestOf, keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import type { Item, Table } from '../../storage/table.ts';
import { lvcSlot } from '../lvcs/slot.ts';
import { isUsable } from '../models/live-model.ts';
import { MODEL_KINDS, type SentenceSlot, sentencePartition } from '../models/sentence-records.ts';
import { loadPipeline, type Pipeline } from '../pipeline.ts';
import { senseSlot } from '../senses/refresh-model.ts';
import { openSenseModels } from '../senses/sense-models.ts';
import { sensePartition, senseRecords } from '../senses/sense-records.ts';
import { grammarSlot } from '../treebank/stored-grammar.ts';
import type { JobContext } from './files.ts';
import { type JobRecord, scratchOf } from './job-records.ts';

/** By partition, the records that say which models and lists are live. The files that they name never change. */
type Pinned = Record<string, Item[]>;
type Pin = NonNullable<JobRecord['pin']>;

/** By digest, so that a warm worker loads the models once for all its shards. */
const pinnedStores = new LRUCache<string, { store: Store; current: { store: Store } }>({ max: 2 });

const pinKey = (id: string, digest: string): string => `${scratchOf(id)}pin-${digest}.json`;

async function itemsOf(table: Table, partition: string): Promise<Item[]> {
  const items: Item[] = [];
  let after: string | undefined;
  do {
    const page = await table.query(partition, { after });
    items.push(...page.items);
    after = page.next;
  } while (after !== undefined);
  return items;
}

/** It holds no annotations, so nothing can be retrained on it, and it passes for remote, so nothing writes to it. */
function frozenStore(current: { store: Store }, pinned: Pinned): Store {
  const refuse = (): Promise<never> => Promise.reject(new Error('A pinned store is read-only.'));
  return {
    remote: { recheckMs: Number.POSITIVE_INFINITY },
    blobs: { get: (key) => current.store.blobs.get(key), put: refuse, delete: refuse },
    table: {
      get: async (keys) => keys.map(({ partition, sort }) => pinned[partition]?.find((item) => item.sort === sort)),
      query: async (partition) => ({ items: pinned[partition] ?? [] }),
      put: refuse,
      delete: refuse,
    },
  };
}

/** Loading a folder's model retrains it if its foundations have changed. */
async function mendModels(store: Store, { lang, options }: JobRecord): Promise<void> {
  await loadPipeline(lang, { ...options, store });
  if (!isBundled(lang)) return;
  const senses = await openSenseModels(lang, store);
  for (const name of senses.trained.keys()) await senses.load([name]);
}

async function refuseOutdated(store: Store, { lang, options }: JobRecord): Promise<void> {
  const uses = (stage: 'senses' | 'lvcs'): boolean => options.stages?.includes(stage) ?? true;
  const refuse = (name: string): never => {
    throw new ConflictError(
      `The model of ${name} was built on a grammar, list or release that has changed. ` +
        'Start a training run, and upload the file again when it has ended.',
    );
  };
  for (const slot of [grammarSlot(store, lang), ...(uses('lvcs') ? [lvcSlot(store, lang)] : [])] as SentenceSlot[]) {
    const live = await slot.live.get(slot.key);
    if (live && !(await isUsable(slot, live.value))) refuse(slot.name);
  }
  for (const version of uses('senses') ? await senseRecords(store, lang).live.all() : []) {
    const slot = senseSlot(store, lang, version.entry.name);
    if (!(await isUsable(slot, version))) refuse(slot.name);
  }
}

export async function pinModels({ store, files }: JobContext, job: JobRecord): Promise<Pin> {
  const { id, lang, options } = job;
  if (!store.remote) await mendModels(store, job);
  const partitions = [
    ...MODEL_KINDS.map((kind) => sentencePartition(kind, lang, 'live')),
    sensePartition(lang, 'live'),
    `lists/${keyPart(lang)}`,
  ];
  const pinned: Pinned = {};
  for (const partition of partitions) pinned[partition] = await itemsOf(store.table, partition);
  const frozen = frozenStore({ store }, pinned);
  await refuseOutdated(frozen, job);
  const { models } = await loadPipeline(lang, { ...options, store: frozen });
  const bytes = Buffer.from(JSON.stringify(pinned));
  const digest = digestOf(bytes);
  await files.put(pinKey(id, digest), bytes);
  return { digest, models };
}

export async function pinnedPipeline({ store, files }: JobContext, job: JobRecord): Promise<Pipeline> {
  const { digest, models } = job.pin as Pin;
  let known = pinnedStores.get(digest);
  if (!known) {
    const bytes = await files.get(pinKey(job.id, digest));
    if (!bytes) throw new StorageError("The job's record of its models is lost.");
    const current = { store };
    known = { current, store: frozenStore(current, JSON.parse(Buffer.from(bytes).toString())) };
    pinnedStores.set(digest, known);
  }
  // On a worker thread, each step reaches the store through a port of its own.
  known.current.store = store;
  await refuseOutdated(known.store, job);
  const pipeline = await loadPipeline(job.lang, { ...job.options, store: known.store });
  if (isDeepStrictEqual(pipeline.models, models)) return pipeline;
  throw new ConflictError('Lexema was upgraded during the job, and its bundled models changed. Upload the file again.');
}
