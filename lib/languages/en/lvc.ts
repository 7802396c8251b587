import type { LvcRules } from '../lvc-rules.ts';

/** Nouns that an LVC is cited with, with no article. */
// biome-ignore format: a word list
const UNCOUNTED: ReadonlySet<string> = new Set([
  'access', 'action', 'advantage', 'advice', 'aid', 'approval', 'assistance', 'attention', 'authority', 'birth',
  'breakfast', 'business', 'care', 'charge', 'chase', 'compassion', 'confidence', 'consent', 'consideration', 'contact',
  'control', 'courage', 'coverage', 'credence', 'credit', 'damage', 'diarrhea', 'difficulty', 'dinner', 'education',
  'emphasis', 'entry', 'evidence', 'experience', 'faith', 'feedback', 'fire', 'flight', 'fun', 'good', 'guidance',
  'harm', 'headway', 'heart', 'help', 'hold', 'homework', 'hygiene', 'information', 'knowledge', 'labor', 'leave',
  'love', 'luck', 'lunch', 'maintenance', 'motivation', 'note', 'notice', 'offense', 'pain', 'part', 'patience', 'peace',
  'permission', 'pity', 'pleasure', 'power', 'pressure', 'pride', 'priority', 'progress', 'protection', 'relief',
  'research', 'respect', 'responsibility', 'rise', 'sex', 'shape', 'sleep', 'stability', 'success', 'suicide', 'support',
  'surgery', 'sway', 'track', 'treatment', 'trouble', 'use', 'war', 'watch', 'work',
]);

const COUNTED_GERUNDS = /(meet|feel|warn|wedd|brief|hear|understand|draw|show|bless|bear|open|rat|rul|read|find)ing$/;
const BARE_AFTER: readonly string[] = ['in', 'into', 'under', 'on', 'at'];

function article(noun: string, marker: string): string {
  const isGerund = /...ing$/.test(noun) && !COUNTED_GERUNDS.test(noun);
  if (UNCOUNTED.has(noun) || isGerund || BARE_AFTER.includes(marker)) return '';
  return /^(?!uni|us[ae]|eu|one)([aeiou]|hono|hour)/.test(noun) ? 'an' : 'a';
}

export const lvc: LvcRules = {
  marking: 'preposition',
  objectMarker: '',
  verbVariants: new Map(),
  idioms: new Map([['take', ['place']]]),
  reach: 10,
  eventSuffixes: ['ion', 'ment', 'ance', 'ence', 'ing', 'ity', 'al', 'sis', 'ure'],
  quantityNouns: [
    'lot',
    'lots',
    'couple',
    'number',
    'kind',
    'sort',
    'type',
    'bit',
    'series',
    'plenty',
    'amount',
    'ton',
  ],
  derivatives: (verb) => ({ active: [], passive: [], nominal: [`${verb.replace(/e$/, '')}ing`] }),
  compounds: ({ nominal }, noun, marker) =>
    marker === '' ? nominal.flatMap((head) => [noun + head, `${noun}-${head}`]) : [],
  dictionaryForm: (verb, noun, marker) => [verb, marker, article(noun, marker), noun].filter(Boolean).join(' '),
};
