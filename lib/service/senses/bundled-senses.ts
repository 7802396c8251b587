import { isBundled } from '../../languages/index.ts';
import { encodeBundle, openBundle } from '../../senses/bundle.ts';
import type { SenseSource } from '../../senses/catalogue.ts';
import { readBundled } from '../../storage/bundled.ts';
import { once } from '../once.ts';
import { versionOf } from '../version.ts';

export interface VersionedSenses extends SenseSource {
  readonly version: string;
}

export const bundledSenses: (lang: string) => Promise<VersionedSenses> = once(async (lang) => {
  const bytes = isBundled(lang) ? await readBundled(lang, 'senses.lxm') : encodeBundle([]);
  return { ...openBundle(bytes), version: versionOf(bytes) };
});
