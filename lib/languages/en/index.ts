import type { Language } from '../language.ts';
import { clauses } from './clauses.ts';
import { grammar } from './grammar.ts';
import { lvc } from './lvc.ts';
import { tokenising } from './tokenising.ts';

export const english: Language = { code: 'en', name: 'English', tokenising, grammar, clauses, lvc };
