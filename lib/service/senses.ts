import type { Sentence, SentenceBatches } from '../document/sentence.ts';
import type { Tagger } from '../grammar/tagger.ts';
import { encodeBundle, openBundle } from '../senses/bundle.ts';
import { type SenseOptions, SenseTagger } from '../senses/sense-tagger.ts';
import { readBundled } from '../storage/bundled.ts';
import { versionOf } from './version.ts';

export interface SenseStage {
  readonly version: string;
  /** Takes tagged sentences, and yields each once the context of its ambiguous words has arrived. */
  run(batches: SentenceBatches, options?: SenseOptions): AsyncGenerator<Sentence[]>;
}

/** Listed, so that a file missing from an installation is an error and not a text without senses. */
const BUNDLED_LANGUAGES: readonly string[] = ['hu'];

export async function loadSenseStage(lang: string, tagger: Tagger): Promise<SenseStage> {
  const bytes = BUNDLED_LANGUAGES.includes(lang) ? await readBundled(lang, 'senses.lxm') : encodeBundle([]);
  const senses = new SenseTagger(openBundle(bytes), tagger);
  return { version: versionOf(bytes), run: (batches, options) => senses.run(batches, options) };
}
