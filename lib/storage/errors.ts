import { InputError } from '../document/errors.ts';

/** The store could not be read or written, or lacks what an answer needs. The same call may succeed later. */
export class StorageError extends Error {
  override readonly name: string = 'StorageError';
}

/** Whatever goes wrong in the call, bad input aside, becomes a `StorageError` that names the place. */
export async function reaching<Result>(place: string, call: () => Promise<Result>): Promise<Result> {
  try {
    return await call();
  } catch (cause) {
    if (cause instanceof InputError || cause instanceof StorageError) throw cause;
    const { name, message } = cause as Error;
    const reason = name === 'Error' ? message : `${name}: ${message}`;
    throw new StorageError(`${place} cannot be used (${reason}). Check its name and your access, then try again.`, {
      cause,
    });
  }
}
