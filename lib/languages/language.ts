import type { ClauseRules } from './clause-rules.ts';
import type { GrammarRules } from './grammar-rules.ts';
import type { LvcRules } from './lvc-rules.ts';
import type { TokenisingRules } from './tokenising-rules.ts';

export interface Language {
  readonly code: string;
  readonly name: string;
  readonly tokenising: TokenisingRules;
  readonly grammar: GrammarRules;
  readonly clauses: ClauseRules;
  readonly lvc: LvcRules;
}
