export type TokenisingRules = Record<string, never>;
