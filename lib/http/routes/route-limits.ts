import { LimitError } from '../../document/errors.ts';

/** Beside the size of the body, these keep a request within Lambda's time and its answer within Lambda's size. */
export const ROUTE_LIMITS = {
  batchTexts: 1000,
  annotations: 1000,
  sentenceCharacters: 10_000,
  corpusCharacters: 300_000,
  tableRows: 5000,
  concordanceLines: 1000,
  lvcTypes: 1000,
  pageItems: 1000,
  evidence: 50,
} as const;

export function refuseOver(count: number, limit: number, what: string): void {
  if (count > limit) throw new LimitError(`There are ${count} ${what}; the limit is ${limit}. Send them in parts.`);
}
