import type { ClauseRules } from '../clause-rules.ts';

export const clauses: ClauseRules = {
  stops: [';', ':', '!', '?', '…', '...'],
  pauses: [',', '-', '–', '—', '--', '(', ')'],
  // biome-ignore format: a word list
  auxiliaries: [
    'akar', 'bír', 'fog', 'igyekszik', 'kell', 'kezd', 'kíván', 'lehet', 'lesz', 'mer', 'muszáj', 'óhajt', 'próbál',
    'sikerül', 'szabad', 'szándékozik', 'szeret', 'szokik', 'szokott', 'talál', 'tetszik', 'tud', 'van', 'kéne',
    'hagy', 'enged', 'készül', 'tervez', 'illik',
  ],
  particles: ['nem', 'sem', 'ne', 'se', 'is'],
  complementisers: ['hogy'],
};
