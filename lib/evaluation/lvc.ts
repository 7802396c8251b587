import type { Lvc } from '../document/sentence.ts';

/** Precision, recall and F1 are percentages. */
export interface LvcScore {
  readonly gold: number;
  readonly predicted: number;
  readonly correct: number;
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

/** The LVCs of each sentence of a text. */
export type LvcsBySentence = readonly (readonly Lvc[] | undefined)[];

function spansOf(text: LvcsBySentence): Set<string> {
  return new Set(text.flatMap((lvcs = [], sentence) => lvcs.map(({ tokens }) => `${sentence}:${tokens}`)));
}

const percent = (part: number, whole: number): number => (whole === 0 ? 0 : (100 * part) / whole);

/** An LVC is correct when its set of tokens is exactly that of a gold one, whatever their categories. */
export function scoreLvcs(goldLvcs: LvcsBySentence, predictedLvcs: LvcsBySentence): LvcScore {
  if (goldLvcs.length !== predictedLvcs.length) {
    throw new RangeError(`Cannot score ${predictedLvcs.length} sentences against ${goldLvcs.length}.`);
  }
  const gold = spansOf(goldLvcs);
  const predicted = spansOf(predictedLvcs);
  const correct = [...predicted].filter((span) => gold.has(span)).length;
  return {
    gold: gold.size,
    predicted: predicted.size,
    correct,
    precision: percent(correct, predicted.size),
    recall: percent(correct, gold.size),
    f1: percent(2 * correct, gold.size + predicted.size),
  };
}
