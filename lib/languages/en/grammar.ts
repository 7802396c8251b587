import type { GrammarRules } from '../grammar-rules.ts';

export const grammar: GrammarRules = {
  spellingFixes: [
    [/[’‘´]/g, "'"],
    [/[“”]|^``$|^''$/g, '"'],
  ],
  stemChanges: [
    [/(.)\1$/, '$1'],
    [/$/, 'e'],
    [/i$/, 'y'],
  ],
  inflectionalPrefixes: [],
};
