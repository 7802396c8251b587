import { forEachSentence, type Sentence } from '../../document/sentence.ts';
import { type GrammarScores, scoreGrammar } from '../../evaluation/grammar.ts';
import { anyLanguage, isBundled } from '../../languages/index.ts';
import { storeToRead } from '../../storage/embedded.ts';
import { listOfSentences } from '../models/import-sentences.ts';
import type { TagOptions } from '../tag.ts';
import { type Analyser, analyserOf } from './analyser.ts';
import { openOwnGrammar } from './own-grammar.ts';
import { needsOwnTagger } from './stored-grammar.ts';

export interface EvaluateGrammarOptions extends Pick<TagOptions, 'lang' | 'store'> {
  /** Score a grammar that is trained on these sentences, and not kept. */
  readonly train?: Iterable<Sentence>;
  /** With `train`: train the tagger too. */
  readonly fromScratch?: boolean;
}

export interface GrammarReport extends GrammarScores {
  readonly lang: string;
  readonly models: Readonly<Record<string, string>>;
}

async function grammarToScore({ lang, store, train, fromScratch }: EvaluateGrammarOptions): Promise<Analyser> {
  if (!train) return analyserOf(lang, storeToRead(store));
  const { buildGrammar } = await import('./build-grammar.ts');
  return openOwnGrammar(lang, await buildGrammar(lang, listOfSentences(train), needsOwnTagger(lang, fromScratch)));
}

/** Scores tags, lemmas and trees against annotated files, each given as its sentences. */
export async function evaluateGrammar(
  files: readonly Iterable<Sentence>[],
  options: EvaluateGrammarOptions,
): Promise<GrammarReport> {
  const language = anyLanguage(options?.lang);
  const gold = files.map(listOfSentences);
  const grammar = await grammarToScore(options);
  const scores = await scoreGrammar(gold, {
    language: isBundled(language.code) ? language : undefined,
    run: (batches) =>
      forEachSentence(batches, (sentence) => {
        grammar.analyse(sentence);
        grammar.parse(sentence);
      }),
  });
  return { lang: language.code, models: { tagger: grammar.version, parser: grammar.parserVersion }, ...scores };
}
