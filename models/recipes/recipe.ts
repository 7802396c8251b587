import type { Source } from './sources.ts';

export interface BuiltModel {
  readonly bytes: Uint8Array;
  /** What the model does and how, for its card. */
  readonly summary: string;
  readonly sources: readonly Source[];
  /** Keyed by the set and the measure. */
  readonly scores: Readonly<Record<string, number | null>>;
}

/** Builds one bundled model, the same each time. It may use the models built before it. */
export type Recipe = (corpora: string, lang: string) => Promise<BuiltModel | undefined>;
