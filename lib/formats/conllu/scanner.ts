export const COLUMNS_COMMENT: RegExp = /^#\s*global\.columns\s*=(.*)/i;
