import type { SenseLine } from '../../document/sense-line.ts';

/** Lines that agree in this many letters a side are one, however widely each was cut. */
const NEAR_LETTERS = 40;

const lettersOf = (text: string): string => text.normalize().replace(/[^\p{L}\p{N}]+/gu, '');

function nearContext({ left, keyword, right }: SenseLine): string {
  return [lettersOf(left).slice(-NEAR_LETTERS), lettersOf(keyword), lettersOf(right).slice(0, NEAR_LETTERS)].join(' ');
}

/** Keeps the distinct lines of lowest rank, holding at most twice as many as it is to give. */
export class LineSample {
  private readonly size: number;
  private readonly excluded: ReadonlySet<string>;
  private kept: Map<string, { readonly rank: number; readonly line: SenseLine }> = new Map();
  private worst: number = Infinity;

  constructor(size: number, excluded: readonly SenseLine[]) {
    this.size = size;
    this.excluded = new Set(excluded.map(nearContext));
  }

  /** Most lines rank too high to be kept, and are never spelt out. */
  offer(rank: number, spell: () => SenseLine): void {
    if (rank >= this.worst) return;
    const line = spell();
    const key = nearContext(line);
    if (this.excluded.has(key) || this.kept.has(key)) return;
    this.kept.set(key, { rank, line });
    if (this.kept.size >= 2 * this.size) this.trim();
  }

  lines(): SenseLine[] {
    this.trim();
    return Array.from(this.kept.values(), ({ line }) => line);
  }

  private trim(): void {
    const best = [...this.kept].sort((a, b) => a[1].rank - b[1].rank).slice(0, this.size);
    this.kept = new Map(best);
    if (best.length === this.size) this.worst = best[this.size - 1][1].rank;
  }
}
