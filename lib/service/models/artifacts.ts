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

export async function loadArtifact<Model extends object>(
  store: Store,
  artifact: string,
  decode: (bytes: Uint8Array) => Model,
): Promise<Model | undefined> {
  const cached = cache.get(artifact);
  if (cached) return cached as Model;
  const bytes = await readArtifact(store, artifact);
  if (!bytes) return undefined;
  const model = decode(bytes);
  cache.set(artifact, model, { size: bytes.length });
  return model;
}
