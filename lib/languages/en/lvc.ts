import type { LvcRules } from '../lvc-rules.ts';

export const lvc: LvcRules = {};
