/** Large values by key: a folder, or a bucket. A key is made of `keyPart`s joined by `/`. */
export interface Blobs {
  get(key: string): Promise<Uint8Array | undefined>;
  /** A reader sees the whole value or none of it. */
  put(key: string, bytes: Uint8Array): Promise<void>;
  /** A key that is not there is no error. */
  delete(key: string): Promise<void>;
}
