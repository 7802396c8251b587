/** A sentence as the planner sees it. Positions count UTF-16 units from the start of the input. */
export interface Cut {
  /** A reader that starts here, after the header, finds this sentence first. */
  readonly start: number;
  /** A reader needs no text past this to find all earlier sentences as they are. */
  readonly end: number;
  /** Never more than it has. */
  readonly tokens: number;
  /** Raw text has its lines counted a shard at a time. */
  readonly line?: number;
  readonly header?: string;
}

/** Finds the sentences of an input as cheaply as it can. Both methods give those that are newly complete. */
export interface Cutter {
  push(chunk: string): Cut[];
  end(): Cut[];
}
