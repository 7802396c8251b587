import type { LineMode } from '../../grammar/tokeniser/segment.ts';

export const SHARD_FORMAT: number = 1;

/** A stretch of an input that starts where a sentence does, with what a reader needs to start there. */
export interface Excerpt {
  /** The name that messages use. */
  readonly file: string;
  readonly from: string;
  readonly lines?: LineMode;
  readonly columns?: readonly string[];
  /** The earlier line that shows the input's columns. */
  readonly header?: string;
  readonly text: string;
  /** The line that `text` starts on, from 1. */
  readonly line: number;
}

/** Where planning goes on after a shard: at the start of the next one's context. */
export interface Cursor {
  readonly format: number;
  readonly index: number;
  /** The length of the input before this place, in UTF-16 units and in bytes of UTF-8. */
  readonly position: number;
  readonly bytes: number;
  readonly line: number;
  readonly header?: string;
  readonly offset: number;
  readonly sentencesBefore: number;
  readonly context: number;
}

/** Plain data, which needs nothing but a pipeline to be tagged. */
export interface Shard extends Excerpt {
  readonly format: number;
  /** Its place among the shards of its input, from 0. */
  readonly index: number;
  readonly to: string;
  readonly codePoints: boolean;
  /** What to add to offsets in the text, in the output's unit. Only JSON has offsets. */
  readonly offset: number;
  /** How many sentences the output has before the first one in the text. */
  readonly sentencesBefore: number;
  /** The text holds so many sentences of context, then the shard's own, then context again. */
  readonly before: number;
  readonly own: number;
  readonly after: number;
  /** What earlier inputs to the same output ended with, if the text starts this input. */
  readonly follows?: Ending;
  /** Absent from the last shard of an input. */
  readonly next?: Cursor;
  /** In the last shard of an input: what the next input to the same output is planned with. */
  readonly ending?: Ending;
}

export interface Ending {
  readonly sentences: number;
  /** The last sentence, and the latest input after it that had lines but no words. */
  readonly last?: Excerpt;
  readonly wordless?: Excerpt;
}

export interface PlanOptions {
  /** The name that messages use. */
  readonly file: string;
  readonly lang: string;
  readonly from: string;
  readonly to: string;
  readonly lines?: LineMode;
  readonly columns?: readonly string[];
  /** Offsets in JSON count code points. */
  readonly codePoints?: boolean;
  /** About how many tokens a shard has of its own. */
  readonly shardTokens?: number;
  /** The `next` of a shard: plan those after it. */
  readonly cursor?: Cursor;
  /** The chunks start at the cursor, as a ranged read of UTF-8 from its `bytes` does, not at the input's start. */
  readonly startsAtCursor?: boolean;
  /** The `ending` of the input before this one, if both go to one output. */
  readonly follows?: Ending;
}
