import type { GrammarRules } from '../grammar-rules.ts';

export const grammar: GrammarRules = {
  spellingFixes: [
    [/[’‘´]/g, "'"],
    [/[“”]|^``$|^''$/g, '"'],
  ],
  inflectionalPrefixes: [],
};
