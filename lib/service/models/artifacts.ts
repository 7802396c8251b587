import { LRUCache } from 'lru-cache';
import { digestOf } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';

const CACHE_BYTES = 128 * 2 ** 20;

/** Artifacts are named by content, so one cache serves every store and never goes stale. */
const cache = new LRUCache<string, object>({ maxSize: CACHE_BYTES });

const artifactKey = (artifact: string): string => `models/${artifact}.lxm`;

export async function saveArtifact(store: Store, bytes: Uint8Array): Promise<string> {
  const artifact = digestOf(bytes);
  await store.blobs.put(artifactKey(artifact), bytes);
  return artifact;
}

/** Undefined if the file is missing or damaged. */
export async function readArtifact(store: Store, artifact: string): Promise<Uint8Array | undefined> {
  const bytes = await store.blobs.get(artifactKey(artifact));
  return bytes && digestOf(bytes) === artifact ? bytes : undefined;
}

export const cachedModel = <Model extends object>(name: string): Model | undefined =>
  cache.get(name) as Model | undefined;

export function cacheModel<Model extends object>(name: string, model: Model, size: number): Model {
  cache.set(name, model, { size: Math.max(size, 1) });
  return model;
}

export async function loadArtifact<Model extends object>(
  store: Store,
  artifact: string,
  decode: (bytes: Uint8Array) => Model,
): Promise<Model | undefined> {
  const cached = cachedModel<Model>(artifact);
  if (cached) return cached;
  const bytes = await readArtifact(store, artifact);
  return bytes && cacheModel(artifact, decode(bytes), bytes.length);
}
