import type { Sentence } from '../document/sentence.ts';
import { joinPreverbs } from '../grammar/preverbs.ts';
import { TAGGER_MODEL, Tagger, type TaggerData } from '../grammar/tagger.ts';
import { languageOf } from '../languages/index.ts';
import { decodeModel } from '../learning/model-file.ts';
import { readBundled } from '../storage/bundled.ts';
import { versionOf } from './version.ts';

export interface Grammar {
  readonly version: string;
  readonly tagger: Tagger;
  /** Fills the lemmas, tags and lexemes that the sentence lacks. */
  analyse(sentence: Sentence): void;
}

export async function loadGrammar(lang: string): Promise<Grammar> {
  const language = languageOf(lang);
  const bytes = await readBundled(lang, 'tagger.lxm');
  const tagger = new Tagger(decodeModel<TaggerData>(TAGGER_MODEL, bytes), language.grammar);
  const isVerb = (lemma: string): boolean => tagger.isVerb(lemma);
  return {
    version: versionOf(bytes),
    tagger,
    analyse(sentence: Sentence): void {
      tagger.tag(sentence);
      joinPreverbs(sentence, language, isVerb);
    },
  };
}
