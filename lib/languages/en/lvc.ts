import type { LvcRules } from '../lvc-rules.ts';
import { ALWAYS_COUNTED, UNCOUNTED } from './countability.ts';

const COUNTED_GERUNDS =
  /(beat|book|crav|gather|greet|land|lik|long|offer|sav|scold|swell|sw|undertak|yearn|meet|feel|warn|wedd|brief|hear|understand|draw|show|bless|bear|open|rat|rul|read|find)ing$/;
const BARE_AFTER: readonly string[] = ['in', 'into', 'under', 'on', 'at'];

function article(noun: string, marker: string): string {
  const isGerund = /...ing$/.test(noun) && !COUNTED_GERUNDS.test(noun);
  const isBare = UNCOUNTED.has(noun) || isGerund || BARE_AFTER.includes(marker);
  if (isBare && !ALWAYS_COUNTED.has(noun)) return '';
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
  timeNouns: ['today', 'tomorrow', 'yesterday', 'tonight'],
  derivatives: (verb) => ({ active: [], passive: [], nominal: [`${verb.replace(/e$/, '')}ing`] }),
  compounds: ({ nominal }, noun, marker) =>
    marker === '' ? nominal.flatMap((head) => [noun + head, `${noun}-${head}`]) : [],
  dictionaryForm: (verb, noun, marker) => [verb, marker, article(noun, marker), noun].filter(Boolean).join(' '),
};
