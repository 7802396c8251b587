import { isDeepStrictEqual } from 'node:util';
import type { Collection } from '../../storage/collection.ts';
import type { Store } from '../../storage/store.ts';

const WRITES_AT_ONCE = 100;

export interface Counts {
  added: number;
  replaced: number;
  /** The stores disagree, and the target has kept its own. */
  kept: number;
  unchanged: number;
}

export const noCounts = (): Counts => ({ added: 0, replaced: 0, kept: 0, unchanged: 0 });

/** The copying of one language, with what it has done so far. */
export interface Transfer {
  readonly from: Store;
  readonly to: Store;
  readonly lang: string;
  readonly overwrite: boolean;
  readonly annotations: Counts;
  readonly definitions: Counts;
  readonly lists: Counts;
  readonly models: Counts;
}

export interface Merger<Value> {
  /** The part of a record on which two stores may disagree. */
  substance(value: Value): unknown;
  /** The record to store where the target has one, given the side that prevails. By default that side. */
  combine?(winner: Value, old: Value, given: Value): Value;
}

export function outcomeOf(old: unknown, given: unknown, overwrite: boolean): keyof Counts {
  if (old === undefined) return 'added';
  if (isDeepStrictEqual(old, given)) return 'unchanged';
  return overwrite ? 'replaced' : 'kept';
}

/** Each write is conditional, so what others write to the target meanwhile is not lost. */
export async function mergeRecords<Value>(
  records: Iterable<readonly [string, Value]>,
  target: Collection<Value>,
  { substance, combine = (winner) => winner }: Merger<Value>,
  { overwrite, counts }: { readonly overwrite: boolean; readonly counts: Counts },
): Promise<void> {
  const outcome = (old: Value | undefined, given: Value): keyof Counts =>
    outcomeOf(old && substance(old), substance(given), overwrite);
  const merge = async ([key, given]: readonly [string, Value]): Promise<void> => {
    const old = await target.update(key, (old) =>
      old === undefined ? given : combine(outcome(old, given) === 'replaced' ? given : old, old, given),
    );
    counts[outcome(old, given)]++;
  };
  const all = [...records];
  for (let at = 0; at < all.length; at += WRITES_AT_ONCE)
    await Promise.all(all.slice(at, at + WRITES_AT_ONCE).map(merge));
}
