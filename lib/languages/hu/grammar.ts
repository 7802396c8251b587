import type { GrammarRules } from '../grammar-rules.ts';

export const grammar: GrammarRules = {
  // Latin-1 has no ő or ű, so older text has õ and û. Portuguese -ões is left alone.
  spellingFixes: [
    [/õ(?!es$)/g, 'ő'],
    [/Õ(?!ES$)/g, 'Ő'],
    [/û/g, 'ű'],
    [/Û/g, 'Ű'],
  ],
  inflectionalPrefixes: ['legesleg', 'leg'],
};
