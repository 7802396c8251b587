/** The store could not be read or written, or lacks what an answer needs. The same call may succeed later. */
export class StorageError extends Error {
  override readonly name: string = 'StorageError';
}
