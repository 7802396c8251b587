import { randomBytes } from 'node:crypto';
import pMap from 'p-map';
import { InputError } from '../../document/errors.ts';
import { StorageError } from '../../storage/errors.ts';
import { keyPart } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import { announceChange } from '../models/revision.ts';
import { counted } from '../wording.ts';
import { modelRefs, slotOf } from './model-refs.ts';
import { promote } from './promote.ts';
import {
  changeRun,
  isFinished,
  type RunItem,
  type RunPlan,
  type RunRecord,
  type RunRef,
  runItems,
  runRecords,
} from './run-records.ts';
import { isGrammarUnsound, isStale } from './staleness.ts';
import type { Result } from './train-model.ts';

/** However many models are stale, they are dealt into this many parts, which bounds the state and its history. */
const MAX_PARTS = 200;
/** A part starts no further model after this long, so that the last ends within a Lambda's 900 s. */
const PART_BUDGET_MS = 5 * 60_000;
const MAX_ATTEMPTS = 3;
const AT_ONCE = { concurrency: 16 };
const CUT_SHORT = { outcome: 'failed', reason: 'Its training was cut short. The next run tries again.' } as const;

export interface RunPart extends RunRef {
  readonly part: number;
}

export interface PlannedRun extends RunRef {
  readonly items: readonly RunPart[];
}

export type EndedRun = Pick<RunRecord, 'id' | 'lang' | 'status'>;

function failure(error: Error): Result {
  const isWorded = error instanceof InputError || error instanceof StorageError;
  const cause = isWorded ? error.message.slice(0, 500) : `Lexema failed (${error.name}).`;
  return { outcome: 'failed', reason: `${cause} The next run tries again.` };
}

async function writePlan(store: Store, lang: string): Promise<RunPlan> {
  const refs = await modelRefs(store, lang);
  // A model that cannot be examined is planned, so that it fails alone and the run says why.
  const verdicts = await pMap(refs, (ref) => isStale(slotOf(store, lang, ref)).catch(() => true), AT_ONCE);
  const mendsGrammar = await isGrammarUnsound(store, lang);
  const stale = refs.filter((_, at) => mendsGrammar || verdicts[at]);
  const plan = {
    token: randomBytes(12).toString('hex'),
    parts: Math.min(stale.length, MAX_PARTS),
    models: stale.length,
  };
  const items = stale.map(
    (ref, at): RunItem => ({ ...ref, key: `${at % MAX_PARTS}/${at}`, outcome: 'pending', attempts: 0 }),
  );
  await pMap(items, (item) => runItems(store, plan).put(item.key, item, undefined), AT_ONCE);
  return plan;
}

/** Changes an item only if it still has the outcome that the caller saw, so that a duplicate step undoes nothing. */
async function advance(store: Store, plan: RunPlan, item: RunItem, change: Partial<RunItem>): Promise<void> {
  await runItems(store, plan).update(item.key, (now = item) =>
    now.outcome === item.outcome ? { ...now, ...change } : now,
  );
}

async function endRun(store: Store, ref: RunRef, error: string | undefined): Promise<EndedRun> {
  const status = error ? 'failed' : 'succeeded';
  const run = await changeRun(store, ref, () => ({ status, error, finishedAt: new Date().toISOString() }));
  return { id: run.id, lang: run.lang, status: run.status };
}

const readRun = async (store: Store, { id }: RunRef): Promise<RunRecord | undefined> =>
  (await runRecords(store).get(keyPart(id)))?.value;

export async function planRun(store: Store, { id, lang }: RunRef): Promise<PlannedRun> {
  let run = await changeRun(store, { id, lang }, () => ({ status: 'running' }));
  if (!run.plan && !isFinished(run)) {
    const plan = await writePlan(store, lang);
    run = await changeRun(store, run, (now) => ({ plan: now.plan ?? plan }));
  }
  const length = isFinished(run) ? 0 : (run.plan?.parts ?? 0);
  return { id, lang, items: Array.from({ length }, (_, part) => ({ id, lang, part })) };
}

/** Trains and judges the models of one part. A repeat goes on where the last call stopped. */
export async function trainItem(store: Store, { id, lang, part }: RunPart): Promise<{ part: number }> {
  const run = await readRun(store, { id, lang });
  if (!run?.plan || isFinished(run)) return { part };
  const { trainModel } = await import('./train-model.ts');
  const deadline = Date.now() + PART_BUDGET_MS;
  const pending = (await runItems(store, run.plan).all(`${part}/`)).filter(({ outcome }) => outcome === 'pending');
  // A model that killed the last attempt goes last, so that it cannot stop the others.
  for (const item of pending.sort((a, b) => a.attempts - b.attempts)) {
    let result: Result = CUT_SHORT;
    if (Date.now() > deadline) result = { outcome: 'deferred', reason: 'Time ran out. The next run trains it.' };
    else if (item.attempts < MAX_ATTEMPTS) {
      await advance(store, run.plan, item, { attempts: item.attempts + 1 });
      result = await trainModel(slotOf(store, lang, item), item).catch(failure);
    }
    await advance(store, run.plan, item, result);
  }
  return { part };
}

/** Trusts nothing that the Map reports: it reads from the store what became of each planned model. */
export async function publishRun(store: Store, ref: RunRef): Promise<EndedRun> {
  const run = await readRun(store, ref);
  if (!run?.plan || isFinished(run)) return endRun(store, ref, 'The run has no plan. Start another.');
  const { plan, lang } = run;
  const publish = async (item: RunItem): Promise<void> => {
    if (item.outcome === 'pending') await advance(store, plan, item, CUT_SHORT);
    if (item.outcome !== 'trained') return;
    await advance(store, plan, item, await promote(slotOf(store, lang, item), item).catch(failure));
  };
  await pMap(await runItems(store, plan).all(), publish, AT_ONCE);
  const items = await runItems(store, plan).all();
  if (items.some(({ learntFrom, outcome }) => learntFrom && outcome !== 'rejected')) await announceChange(store, lang);
  const failed = plan.models - items.filter(({ outcome }) => outcome !== 'failed').length;
  return endRun(store, ref, failed > 0 ? `${failed} of ${counted(plan.models, 'model')} failed.` : undefined);
}

/** Ends a run that a step could not finish. The step's error may quote users' text, so it is not kept. */
export async function failRun(store: Store, ref: RunRef): Promise<EndedRun> {
  const run = await readRun(store, ref);
  if (run?.plan && !isFinished(run)) {
    const { plan } = run;
    const open = (await runItems(store, plan).all()).filter(({ outcome }) => ['pending', 'trained'].includes(outcome));
    await pMap(open, (item) => advance(store, plan, item, CUT_SHORT), AT_ONCE);
    await announceChange(store, run.lang);
  }
  return endRun(store, ref, 'A step failed. Whole models stay live, and the next run takes up what is left.');
}
