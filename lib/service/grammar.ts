import type { Sentence } from '../document/sentence.ts';
import { PARSER_MODEL, Parser, type ParserData } from '../grammar/parser/parser.ts';
import { joinPreverbs } from '../grammar/preverbs.ts';
import { TAGGER_MODEL, Tagger, type TaggerData } from '../grammar/tagger.ts';
import { languageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import { decodeModel } from '../learning/model-file.ts';
import { readBundled } from '../storage/bundled.ts';
import { versionOf } from './version.ts';

export interface Grammar {
  /** The tagger's version. */
  readonly version: string;
  readonly parserVersion: string;
  readonly tagger: Tagger;
  /** Fills the lemmas, tags and lexemes that the sentence lacks. */
  analyse(sentence: Sentence): void;
  /** Fills the heads and relations that an analysed sentence lacks. */
  parse(sentence: Sentence): void;
}

export function openGrammar(language: Language, taggerFile: Uint8Array, parserFile: Uint8Array): Grammar {
  const tagger = new Tagger(decodeModel<TaggerData>(TAGGER_MODEL, taggerFile), language.grammar);
  const parser = new Parser(decodeModel<ParserData>(PARSER_MODEL, parserFile));
  const isVerb = (lemma: string): boolean => tagger.isVerb(lemma);
  return {
    version: versionOf(taggerFile),
    parserVersion: versionOf(parserFile),
    tagger,
    analyse(sentence: Sentence): void {
      tagger.tag(sentence);
      joinPreverbs(sentence, language, isVerb);
    },
    parse: (sentence: Sentence): void => parser.parse(sentence),
  };
}

export async function loadGrammar(lang: string): Promise<Grammar> {
  const language = languageOf(lang);
  return openGrammar(language, await readBundled(lang, 'tagger.lxm'), await readBundled(lang, 'parser.lxm'));
}
