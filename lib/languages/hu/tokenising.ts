import type { TokenisingRules } from '../tokenising-rules.ts';

export const tokenising: TokenisingRules = {};
