import type { Sentence } from '../../document/sentence.ts';
import { languageOf } from '../../languages/index.ts';
import { decodeModel } from '../../learning/model-file.ts';
import { LVC_DICTIONARY, type LvcDictionary } from '../../lvc/dictionary.ts';
import { DictionaryTagger } from '../../lvc/dictionary-tagger.ts';
import { readBundled } from '../../storage/bundled.ts';
import { versionOf } from '../version.ts';

export interface LvcStage {
  readonly version: string;
  /** Marks the LVCs of an analysed sentence. If it came with its own, they only gain their dictionary forms. */
  find(sentence: Sentence): void;
}

export async function loadLvcStage(lang: string): Promise<LvcStage> {
  const language = languageOf(lang);
  const bytes = await readBundled(language.code, 'lvcs.lxm');
  const tagger = new DictionaryTagger(decodeModel<LvcDictionary>(LVC_DICTIONARY, bytes), language);
  return {
    version: versionOf(bytes),
    find(sentence: Sentence): void {
      sentence.lvcs =
        sentence.lvcs?.map((lvc) => ({ ...lvc, lemma: lvc.lemma ?? tagger.formOf(sentence, lvc.tokens) })) ??
        tagger.predict(sentence);
    },
  };
}
