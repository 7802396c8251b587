import type { ClauseRules } from '../clause-rules.ts';

export const clauses: ClauseRules = {
  stops: [';', ':', '.', '!', '?', '…', '...'],
  pauses: [',', '–', '—', '--', '(', ')'],
  auxiliaries: [],
  particles: [],
  complementisers: [],
};
