/** A fault in what the user gave us. Its message names the value, the likely cause and the remedy. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** Input past a stated limit. */
export class LimitError extends InputError {
  override readonly name: string = 'LimitError';
}

/** The user named something that is not there. */
export class NotFoundError extends InputError {
  override readonly name: string = 'NotFoundError';
}

/** A well-formed request that the present state rules out. */
export class ConflictError extends InputError {
  override readonly name: string = 'ConflictError';
}

export function errorAtLine(file: string, line: number, cause: string): InputError {
  return new InputError(`${file}:${line}: ${cause}`);
}
