import { type Grammar, loadGrammar } from '../grammar.ts';
import { once } from '../once.ts';

export const bundledGrammar: (lang: string) => Promise<Grammar> = once(loadGrammar);
