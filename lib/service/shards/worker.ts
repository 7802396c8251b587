import { InputError } from '../../document/errors.ts';
import { openStore } from '../../storage/embedded.ts';
import { StorageError } from '../../storage/errors.ts';
import { loadPipeline, type Pipeline, type PipelineOptions } from '../pipeline.ts';
import type { Shard } from './shard.ts';
import { type ShardOptions, tagShard } from './tag.ts';

export interface WorkerSetup extends Omit<PipelineOptions, 'store'>, Omit<ShardOptions, 'warn'> {
  readonly lang: string;
  /** Where the store is. A worker opens it itself, since the main thread is too busy to answer for it. */
  readonly store?: string;
}

export interface TaggedShard {
  readonly output: Uint8Array;
  readonly warnings: readonly string[];
}

/** An error loses its class between threads, so one that is meant for the user travels as its message. */
export type Answer = TaggedShard | { readonly fault: string };

let loaded: { readonly pipeline: Pipeline; readonly setup: WorkerSetup };
let latest: Promise<unknown> = Promise.resolve();

export async function tagWithWarnings(shard: Shard, pipeline: Pipeline, options: ShardOptions): Promise<TaggedShard> {
  const warnings: string[] = [];
  const output = await tagShard(shard, pipeline, { ...options, warn: (message) => void warnings.push(message) });
  return { output, warnings };
}

export async function load(setup: WorkerSetup): Promise<Pipeline['models']> {
  loaded = { setup, pipeline: await loadPipeline(setup.lang, { ...setup, store: openStore(setup.store) }) };
  return loaded.pipeline.models;
}

/** Shards take turns, so that the earlier one is not held up by the later. */
export function tag(shard: Shard): Promise<Answer> {
  const answer = latest
    .then(() => tagWithWarnings(shard, loaded.pipeline, loaded.setup))
    .catch((error: unknown) => {
      if (error instanceof InputError || error instanceof StorageError) return { fault: error.message };
      throw error;
    });
  latest = answer.catch(() => {});
  return answer;
}
