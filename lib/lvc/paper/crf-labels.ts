import type { Lvc } from '../../document/sentence.ts';

/** An LVC is one word alone, or a first word, then any gaps and inner words, then a last word. */
// biome-ignore format: a table
const Label = { OUTSIDE: 0, ALONE: 1, ALONE_CAUSE: 2, FIRST: 3, FIRST_CAUSE: 4, GAP: 5, INNER: 6, LAST: 7 } as const;
export const LABELS: number = Object.keys(Label).length;
export const OUTSIDE: number = Label.OUTSIDE;

const width = ({ tokens }: Lvc): number => tokens[tokens.length - 1] - tokens[0];

/** A chain cannot hold LVCs that overlap or nest, so of those only the narrowest is labelled. */
export function labelsOf(lvcs: readonly Lvc[], length: number): Uint8Array {
  const labels = new Uint8Array(length);
  for (const lvc of lvcs.toSorted((a, b) => width(a) - width(b))) {
    const run = labels.subarray(lvc.tokens[0], lvc.tokens[0] + width(lvc) + 1);
    if (run.some((label) => label !== Label.OUTSIDE)) continue;
    run.fill(Label.GAP);
    for (const at of lvc.tokens) labels[at] = Label.INNER;
    run[run.length - 1] = Label.LAST;
    run[0] = (run.length === 1 ? Label.ALONE : Label.FIRST) + Number(lvc.category === 'LVC.cause');
  }
  return labels;
}

/** A run that is not opened and closed is no LVC. */
export function lvcsOf(labels: Uint8Array): Lvc[] {
  const lvcs: Lvc[] = [];
  let tokens: number[] = [];
  labels.forEach((label, at) => {
    if (label === Label.OUTSIDE) tokens = [];
    else if (label < Label.GAP) tokens = [at];
    else if (label !== Label.GAP && tokens.length > 0) tokens.push(at);
    if (tokens.length === 0 || (label > Label.ALONE_CAUSE && label !== Label.LAST)) return;
    const causative = labels[tokens[0]] === Label.ALONE_CAUSE || labels[tokens[0]] === Label.FIRST_CAUSE;
    lvcs.push({ tokens, category: causative ? 'LVC.cause' : 'LVC.full' });
    tokens = [];
  });
  return lvcs;
}
