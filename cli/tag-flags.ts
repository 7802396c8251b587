import type { LineMode } from '../lib/grammar/tokeniser/segment.ts';
import type { Stage } from '../lib/service/pipeline.ts';
import type { StoreFlags } from './store.ts';

export interface TagFlags extends StoreFlags {
  readonly lang: string;
  readonly from?: string;
  readonly to?: string;
  readonly output?: string;
  readonly jobs?: number;
  readonly lines?: LineMode;
  readonly columns?: readonly string[];
  readonly encoding?: string;
  readonly lemma?: string;
  readonly minProbability?: number;
  readonly offsets: string;
  readonly stages: readonly Stage[];
  readonly reanalyse?: boolean;
  readonly lvcMethod?: string;
  readonly evidence?: boolean;
}
