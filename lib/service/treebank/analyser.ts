import { isBundled } from '../../languages/index.ts';
import type { Store } from '../../storage/store.ts';
import type { Grammar } from '../grammar.ts';
import { bundledGrammar } from './bundled-grammar.ts';
import { givenAnalysis } from './given-analysis.ts';
import { storedGrammar } from './stored-grammar.ts';

export type Analyser = Pick<Grammar, 'version' | 'parserVersion' | 'analyse' | 'parse'>;

/** The store's grammar, else the bundled one, else what the input gives. */
export async function analyserOf(lang: string, store?: Store): Promise<Analyser> {
  return (await storedGrammar(lang, store)) ?? (isBundled(lang) ? bundledGrammar(lang) : givenAnalysis(lang));
}
