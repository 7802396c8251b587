import { encodeBundle, openBundle } from '../../senses/bundle.ts';
import type { SenseSource } from '../../senses/catalogue.ts';
import { readBundled } from '../../storage/bundled.ts';
import { once } from '../once.ts';
import { versionOf } from '../version.ts';

export interface VersionedSenses extends SenseSource {
  readonly version: string;
}

/** Listed, so that a file missing from an installation is an error and not a text without senses. */
const BUNDLED_LANGUAGES: readonly string[] = ['hu', 'en'];

export const bundledSenses: (lang: string) => Promise<VersionedSenses> = once(async (lang) => {
  const bytes = BUNDLED_LANGUAGES.includes(lang) ? await readBundled(lang, 'senses.lxm') : encodeBundle([]);
  return { ...openBundle(bytes), version: versionOf(bytes) };
});
