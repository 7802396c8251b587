import { LRUCache } from 'lru-cache';
import { InputError } from '../../document/errors.ts';
import { decodeSenseModel, type SenseModel } from '../../senses/model.ts';
import { digestOf } from '../../storage/keys.ts';
import type { Store } from '../../storage/store.ts';
import { isUsable } from './foundations.ts';
import { artifactKey, type ModelVersion } from './sense-records.ts';

const CACHE_BYTES = 128 * 2 ** 20;

/** Artifacts are named by content, so one cache serves every store and never goes stale. */
const cache = new LRUCache<string, SenseModel>({ maxSize: CACHE_BYTES });

/** Undefined if the file is missing or damaged. */
export async function readArtifact(store: Store, artifact: string): Promise<Uint8Array | undefined> {
  const bytes = await store.blobs.get(artifactKey(artifact));
  return bytes && digestOf(bytes) === artifact ? bytes : undefined;
}

async function loadArtifact(store: Store, { artifact }: ModelVersion): Promise<SenseModel | undefined> {
  const cached = cache.get(artifact);
  if (cached) return cached;
  const bytes = await readArtifact(store, artifact);
  if (!bytes) return undefined;
  const model = decodeSenseModel(bytes);
  cache.set(artifact, model, { size: bytes.length });
  return model;
}

/** A model that an upgrade has outdated, or whose file is lost, is first retrained from its annotations. */
export async function loadStoredModel(store: Store, lang: string, live: ModelVersion): Promise<SenseModel> {
  const model = (await isUsable(lang, live)) ? await loadArtifact(store, live) : undefined;
  if (model) return model;
  const { refreshModel } = await import('./refresh-model.ts');
  const { version } = await refreshModel(store, lang, live.entry.name);
  const retrained = version && (await loadArtifact(store, version));
  if (retrained) return retrained;
  throw new InputError(
    `The model of "${live.entry.name}" had no line left to be retrained from, and is gone. Try again.`,
  );
}
