import type { Blobs } from './blobs.ts';
import type { Table } from './table.ts';

/** Where annotations and trained models live. */
export interface Store {
  readonly blobs: Blobs;
  readonly table: Table;
}
