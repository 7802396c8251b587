export type LvcRules = Record<string, never>;
