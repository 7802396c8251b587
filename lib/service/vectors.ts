import { decodeModel } from '../learning/model-file.ts';
import { VECTORS_MODEL, type VectorData, type WordVectors } from '../learning/word-vectors.ts';
import { readBundled } from '../storage/bundled.ts';
import { once } from './once.ts';
import { versionOf } from './version.ts';

export const loadVectors: (lang: string) => Promise<WordVectors> = once(async (lang) => {
  const bytes = await readBundled(lang, 'vectors.lxm');
  return { ...decodeModel<VectorData>(VECTORS_MODEL, bytes), version: versionOf(bytes) };
});
