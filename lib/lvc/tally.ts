import type { Lvc } from '../document/sentence.ts';

/** How often something matched in training, and how often the match was an LVC. */
export class Tally {
  matches: number = 0;
  hits: number = 0;
  causatives: number = 0;

  add(lvc: Lvc | undefined): void {
    this.matches++;
    if (lvc) this.hits++;
    if (lvc?.category === 'LVC.cause') this.causatives++;
  }

  /** The share of hits, as if `strength` more matches had hit at the rate `prior`. */
  share(prior: number, strength: number): number {
    return (this.hits + prior * strength) / (this.matches + strength);
  }

  get causative(): boolean {
    return 2 * this.causatives > this.hits;
  }
}

export class Tallies extends Map<number, Tally> {
  of(key: number): Tally {
    const tally = this.get(key) ?? new Tally();
    this.set(key, tally);
    return tally;
  }
}
