import { english } from './en/index.ts';
import type { Language } from './language.ts';

/** A language that we do not bundle. Its input brings its own tokens, so the tokenising rules are never asked. */
export function otherLanguage(code: string): Language {
  return {
    code,
    name: code,
    tokenising: english.tokenising,
    grammar: { spellingFixes: [], stemChanges: [], inflectionalPrefixes: [] },
    clauses: { ...english.clauses, auxiliaries: [], particles: [], complementisers: [] },
    lvc: {
      ...english.lvc,
      verbVariants: new Map(),
      idioms: new Map(),
      reach: 20,
      eventSuffixes: [],
      quantityNouns: [],
      derivatives: () => ({ active: [], passive: [], nominal: [] }),
      compounds: () => [],
      dictionaryForm: (verb, noun, marker) => [verb, marker, noun].filter(Boolean).join(' '),
    },
  };
}
