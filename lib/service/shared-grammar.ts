import type { Store } from '../storage/store.ts';
import type { Grammar } from './grammar.ts';
import { bundledGrammar } from './treebank/bundled-grammar.ts';
import { storedGrammar } from './treebank/stored-grammar.ts';

/** The grammar in force for a bundled language: the store's, if it has one. */
export async function grammarOf(lang: string, store?: Store): Promise<Grammar> {
  return (await storedGrammar(lang, store)) ?? bundledGrammar(lang);
}
