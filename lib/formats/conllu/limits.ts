import { LimitError } from '../../document/errors.ts';

const MAX_COLUMNS = 1000;
export const MAX_SENTENCE_LINES: number = 10_000;
export const MAX_SENTENCE_LENGTH: number = 4_000_000;

export function checkWidth(columns: number, file: string, line: number): void {
  if (columns > MAX_COLUMNS) throw new LimitError(`${file}:${line}: there are more than ${MAX_COLUMNS} columns.`);
}

export function sentenceTooLong(file: string, line: number, remedy: string): LimitError {
  return new LimitError(
    `${file}:${line}: the sentence is longer than ${MAX_SENTENCE_LINES} lines or ` +
      `${MAX_SENTENCE_LENGTH} characters. ${remedy}`,
  );
}
